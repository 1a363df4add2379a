; A function that LLVM knows by name is neither retyped nor copied, as later
; passes may add calls to it or look for them.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: not grep '\.attune' %t.amdgpu.ll %t.nvptx.ll

@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: define internal void @__kmpc_barrier(ptr %p, i32 %thread)
define internal void @__kmpc_barrier(ptr %p, i32 %thread) {
  store i32 0, ptr %p
  ret void
}

; CHECK: define void @omp_set_lock(ptr %p)
define void @omp_set_lock(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @caller() {
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 0)
  call void @omp_set_lock(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

; Later passes may add calls to a function that LLVM knows by name, so even an
; internal one has unknown callers.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s

@buffer = addrspace(1) global [64 x i32] zeroinitializer

define internal void @__kmpc_barrier(ptr %p, i32 %thread) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

define void @caller() {
  call void @__kmpc_barrier(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 0)
  ret void
}

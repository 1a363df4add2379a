; A volatile access moves only to a space where it stays volatile, and a
; volatile memory intrinsic never does.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

define void @f(ptr addrspace(1) %g, ptr addrspace(3) %s) {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  ; AMDGPU: store volatile i32 1, ptr %global
  ; NVPTX: store volatile i32 1, ptr addrspace(1)
  store volatile i32 1, ptr %global
  ; AMDGPU: load volatile i32, ptr %shared
  ; NVPTX: load volatile i32, ptr addrspace(3)
  load volatile i32, ptr %shared
  ; CHECK: store volatile i32 2, ptr %local
  store volatile i32 2, ptr %local
  ; CHECK: @llvm.memset.p0.i64(ptr %shared, i8 0, i64 4, i1 true)
  call void @llvm.memset.p0.i64(ptr %shared, i8 0, i64 4, i1 true)
  ret void
}

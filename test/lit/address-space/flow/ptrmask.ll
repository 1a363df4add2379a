; A masked pointer stays in its space, and the mask takes the new index width.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

define void @f(ptr addrspace(3) %s) {
  %p = addrspacecast ptr addrspace(3) %s to ptr
  ; AMDGPU: @llvm.ptrmask.p3.i32(ptr addrspace(3) %s, i32 -16)
  ; NVPTX: @llvm.ptrmask.p3.i64(ptr addrspace(3) %s, i64 -16)
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -16)
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %aligned
  ret void
}

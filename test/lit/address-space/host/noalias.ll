; A `noalias` buffer changes through its own pointer only, and memory that is
; read as invariant does not change at all.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

declare void @unknown()

define amdgpu_kernel void @table_is_noalias(ptr noalias %slot) {
  call void @unknown()
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @output_is_noalias(ptr %slot, ptr noalias %out) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %out
  %p = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %p
  ret void
}

define amdgpu_kernel void @written_through_itself(ptr noalias %slot, i32 %i) {
  %any = getelementptr inbounds ptr, ptr %slot, i32 %i
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %any
  %p = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

define amdgpu_kernel void @invariant(ptr %slot) {
  call void @unknown()
  %p = load ptr, ptr %slot, !invariant.load !{}
  ; CHECK: store i32 4, ptr addrspace(1)
  store i32 4, ptr %p
  ret void
}

; Writes before a load count in callers and callees, and an unknown caller or
; callee may have made any.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

declare void @unknown()
declare void @pure() memory(read) nosync

define internal void @writes(ptr %slot) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  ret void
}

define internal void @called_first(ptr %slot) {
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define internal void @called_last(ptr %slot) {
  %p = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

define amdgpu_kernel void @first(ptr %slot) {
  call void @pure()
  call void @called_first(ptr %slot)
  call void @writes(ptr %slot)
  ret void
}

define amdgpu_kernel void @last(ptr %slot) {
  call void @writes(ptr %slot)
  call void @called_last(ptr %slot)
  ret void
}

define amdgpu_kernel void @unknown_callee(ptr %slot) {
  call void @unknown()
  %p = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

define void @unknown_caller(ptr addrspace(1) %slot) {
  %p = load ptr, ptr addrspace(1) %slot
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

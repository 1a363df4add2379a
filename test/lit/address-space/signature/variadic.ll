; A variadic function keeps its signature, but its fixed parameters have spaces.
; What is passed beyond them escapes.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: @print(ptr %p, ...)
define internal void @print(ptr %p, ...) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

define void @caller() {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %slot
  call void (ptr, ...) @print(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot)
  %p = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

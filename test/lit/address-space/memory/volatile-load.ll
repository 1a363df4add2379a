; A volatile load may see a writer that the program does not hold.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @f() {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  %p = load volatile ptr, ptr %slot
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; An optnone function is left alone, with its signature and the calls it makes.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: @called_from_optnone(ptr %p)
define internal void @called_from_optnone(ptr %p) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

; CHECK: @unoptimized(ptr %p)
define internal void @unoptimized(ptr %p) noinline optnone {
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ; CHECK-NEXT: call void @called_from_optnone(ptr %p)
  call void @called_from_optnone(ptr %p)
  ret void
}

define void @caller() {
  call void @unoptimized(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

; A function that holds a `noduplicate` call is never copied. It can still be
; retyped in place.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: not grep '\.attune' %t.amdgpu.ll %t.nvptx.ll

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare void @barrier() noduplicate

; CHECK: @disputed(ptr %p)
define internal void @disputed(ptr %p) {
  call void @barrier()
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; CHECK: @agreed(ptr addrspace(3) %p)
define internal void @agreed(ptr %p) {
  call void @barrier()
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  ret void
}

define void @caller() {
  call void @disputed(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @disputed(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  call void @agreed(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

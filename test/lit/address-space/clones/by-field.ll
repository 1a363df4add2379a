; Callers that differ only in a pointer that their objects hold get a copy each.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @caller() {
  %a.stack = alloca ptr, addrspace(5)
  %a = addrspacecast ptr addrspace(5) %a.stack to ptr
  %b.stack = alloca ptr, addrspace(5)
  %b = addrspacecast ptr addrspace(5) %b.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %a
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %b
  ; CHECK:      call void [[SHARED:@callee.*]](
  ; CHECK-NEXT: call void [[GLOBAL:@callee.*]](
  call void @callee(ptr %a)
  call void @callee(ptr %b)
  ret void
}

; CHECK: define internal void [[GLOBAL]](
; CHECK: store i32 0, ptr addrspace(1)
; CHECK: define internal void [[SHARED]](
; CHECK: store i32 0, ptr addrspace(3)
define internal void @callee(ptr %closure) {
  %p = load ptr, ptr %closure
  store i32 0, ptr %p
  ret void
}

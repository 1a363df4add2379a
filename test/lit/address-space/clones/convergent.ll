; A convergent function may be copied, since each call still runs one body with
; the same lanes. The copies stay convergent.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare void @barrier() convergent

; CHECK: define internal void @callee(ptr addrspace({{[13]}}) %p) [[CONVERGENT:#[0-9]+]]
; CHECK: define internal void @callee.attune(ptr addrspace({{[13]}}) %p) [[CONVERGENT]]
; CHECK: attributes [[CONVERGENT]] = { convergent
define internal void @callee(ptr %p) convergent {
  call void @barrier()
  store i32 0, ptr %p
  ret void
}

define void @caller() convergent {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @callee(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

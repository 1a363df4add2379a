; Kernel-argument promotion writes generic -> global -> generic. The second cast
; is a root, here and across a call; the first proves nothing about its operand.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; CHECK: @callee(ptr addrspace(1) %p)
define internal void @callee(ptr %p) {
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define void @caller(ptr %unknown) {
  %global = addrspacecast ptr %unknown to ptr addrspace(1)
  %promoted = addrspacecast ptr addrspace(1) %global to ptr
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %promoted
  ; CHECK: store i32 3, ptr %unknown,
  store i32 3, ptr %unknown
  ; CHECK: call void @callee(ptr addrspace(1) %global)
  call void @callee(ptr %promoted)
  ret void
}

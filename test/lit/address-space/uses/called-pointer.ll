; A pointer that is called is never narrowed.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; CHECK: @callee(ptr %code)
define internal void @callee(ptr %code) {
  ; CHECK: call void %code()
  call void %code()
  ret void
}

define amdgpu_kernel void @kernel(ptr %code) {
  call void @callee(ptr %code)
  ret void
}

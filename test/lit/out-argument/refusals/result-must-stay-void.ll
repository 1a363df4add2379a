; A function that keeps its sret parameter cannot return anything.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY: ResultMustStayVoid: parameter 2 of `f`
define internal void @f(ptr sret(i32) %result, ptr %out) {
  store volatile i32 2, ptr %result
  store i32 1, ptr %out
  ret void
}

define i32 @caller(ptr %result) {
  %v = alloca i32
  call void @f(ptr sret(i32) %result, ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

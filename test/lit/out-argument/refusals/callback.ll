; !callback names parameters by position, so none may go.

; RUN: %{refused-x86}

declare void @receive(i32)

; WHY: SpecialParameter: parameter 2 of `broker`
define internal void @broker(ptr %callee, ptr %out, i32 %passed, i32 %stored) !callback !0 {
  call void %callee(i32 %passed)
  store i32 %stored, ptr %out
  ret void
}

define i32 @caller() {
  %v = alloca i32
  call void @broker(ptr @receive, ptr %v, i32 1, i32 2)
  %r = load i32, ptr %v
  ret i32 %r
}

!0 = !{!1}
!1 = !{i64 0, i64 2, i1 false}

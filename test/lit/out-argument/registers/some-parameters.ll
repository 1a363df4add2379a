; The outputs that fit are converted, and the rest stay pointers.

; RUN: %{check-x86}

; CHECK: define internal { i128, i32 } @f(ptr %b)
define internal void @f(ptr %a, ptr %b, ptr %c) {
  store i128 1, ptr %a
  store i128 2, ptr %b
  store i32 3, ptr %c
  ret void
}

; CHECK: %b = alloca i128
define i32 @caller() {
  %a = alloca i128
  %b = alloca i128
  %c = alloca i32
  call void @f(ptr %a, ptr %b, ptr %c)
  %r = load i32, ptr %c
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller()
  %bad0 = icmp ne i32 %got0, 3
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

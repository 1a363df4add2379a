; The result survives a convention that makes the callee save most registers.

; RUN: %{check-x86}
; RUN: %{run}

define internal preserve_mostcc void @preserve_most(ptr %out) {
  store i64 1, ptr %out
  %p = getelementptr i8, ptr %out, i64 8
  store i64 2, ptr %p
  %q = getelementptr i8, ptr %out, i64 16
  store i64 3, ptr %q
  ret void
}

; CHECK-LABEL: @call_preserve_most(
; CHECK: ret i64
define i64 @call_preserve_most() {
  %v = alloca [3 x i64]
  call preserve_mostcc void @preserve_most(ptr %v)
  %field = getelementptr i8, ptr %v, i64 16
  %r = load i64, ptr %field
  ret i64 %r
}

define internal preserve_allcc void @preserve_all(ptr %out) {
  store i64 1, ptr %out
  %p = getelementptr i8, ptr %out, i64 8
  store i64 2, ptr %p
  %q = getelementptr i8, ptr %out, i64 16
  store i64 3, ptr %q
  ret void
}

; CHECK-LABEL: @call_preserve_all(
; CHECK: ret i64
define i64 @call_preserve_all() {
  %v = alloca [3 x i64]
  call preserve_allcc void @preserve_all(ptr %v)
  %field = getelementptr i8, ptr %v, i64 16
  %r = load i64, ptr %field
  ret i64 %r
}

define i32 @main() {
  %got0 = call i64 @call_preserve_most()
  %bad0 = icmp ne i64 %got0, 3
  %got1 = call i64 @call_preserve_all()
  %bad1 = icmp ne i64 %got1, 3
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

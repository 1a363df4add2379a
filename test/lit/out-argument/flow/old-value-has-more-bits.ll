; A store of a type with padding bits that does not run leaves the caller's
; whole byte as it was.

; RUN: %{check-x86}

; CHECK-LABEL: define internal i8 @f(i1 %c, i8 %out.in)
; CHECK: phi i8 [ 1, %then ], [ %out.in,
define internal void @f(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i1 true, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @call_f(
; CHECK-NEXT: call i8 @f(i1 %c, i8 6)
define i8 @call_f(i1 %c) {
  %v = alloca i8
  store i8 6, ptr %v
  call void @f(ptr %v, i1 %c)
  %r = load i8, ptr %v
  ret i8 %r
}

define i32 @main() {
  %got0 = call i8 @call_f(i1 false)
  %bad0 = icmp ne i8 %got0, 6
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

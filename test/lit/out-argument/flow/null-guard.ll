; A variable is never null. A caller that passes null says so by a flag, and
; drops the result.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @guarded(
define internal void @guarded(ptr %out) {
  ; CHECK-NOT: icmp
  %c = icmp ne ptr %out, null
  ; CHECK: ret i32
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_guarded() {
  %v = alloca i32
  call void @guarded(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define internal void @optional(ptr %out) {
  %c = icmp ne ptr %out, null
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @both(
; CHECK-NEXT: call i32 @optional(i32 poison, i1 false)
; CHECK-NEXT: [[R:%.*]] = call i32 @optional(i32 {{.*}}, i1 true)
; CHECK-NEXT: ret i32 [[R]]
define i32 @both() {
  %v = alloca i32
  call void @optional(ptr null)
  call void @optional(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: @forwards(
; CHECK-SAME: i1 [[FLAG:%[0-9]+]])
; CHECK: call i32 @optional(i32 %out.in, i1 [[FLAG]])
define internal void @forwards(ptr %out) {
  call void @optional(ptr %out)
  ret void
}

define i32 @both_forwarded() {
  %v = alloca i32
  call void @forwards(ptr null)
  call void @forwards(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; No flag can say that a pointer is four bytes past null.
define internal i1 @tests_elsewhere(ptr %out) {
  %before = getelementptr i8, ptr %out, i64 -4
  %c = icmp ne ptr %before, null
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret i1 %c
}

; CHECK-LABEL: @null_as_address(
; CHECK-NEXT: call i1 @tests_elsewhere{{.*}}(ptr {{.*}}null
define i32 @null_as_address() {
  %v = alloca i32
  call i1 @tests_elsewhere(ptr null)
  call i1 @tests_elsewhere(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_guarded()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @both()
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @both_forwarded()
  %bad2 = icmp ne i32 %got2, 1
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

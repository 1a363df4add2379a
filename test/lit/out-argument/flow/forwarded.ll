; A pointer that is passed on converts at every level in one run.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @leaf()
define internal void @leaf(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: define internal i32 @middle()
define internal void @middle(ptr %out) {
  call void @leaf(ptr %out)
  ret void
}

define i32 @call_middle() {
  %v = alloca i32
  call void @middle(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i32, i32 } @two_fields()
define internal void @two_fields(ptr %out) {
  call void @middle(ptr %out)
  %p = getelementptr i8, ptr %out, i64 4
  call void @leaf(ptr %p)
  ret void
}

define i32 @call_two_fields() {
  %v = alloca [2 x i32]
  call void @two_fields(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @sometimes(i1 %c, i32 %out.in)
define internal void @sometimes(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  call void @leaf(ptr %out)
  br label %done
done:
  ret void
}

define i32 @call_sometimes(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  call void @sometimes(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_middle()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_two_fields()
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_sometimes(i1 true)
  %bad2 = icmp ne i32 %got2, 1
  %any2 = or i1 %any1, %bad2
  %got3 = call i32 @call_sometimes(i1 false)
  %bad3 = icmp ne i32 %got3, 9
  %any3 = or i1 %any2, %bad3
  %status = zext i1 %any3 to i32
  ret i32 %status
}

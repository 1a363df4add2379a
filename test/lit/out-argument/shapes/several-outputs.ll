; The old result comes first, then the outputs in the order of the parameters.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal { i32, i32 } @two(i32 %x)
define internal void @two(ptr %a, i32 %x, ptr %b) {
  store i32 2, ptr %b
  store i32 %x, ptr %a
  ret void
}

; CHECK-LABEL: @call_two(
; CHECK: [[A:%.*]] = extractvalue { i32, i32 } %{{.*}}, 0
; CHECK: [[B:%.*]] = extractvalue { i32, i32 } %{{.*}}, 1
; CHECK: sub i32 [[A]], [[B]]
define i32 @call_two() {
  %a = alloca i32
  %b = alloca i32
  call void @two(ptr %a, i32 9, ptr %b)
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %r = sub i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: define internal { i1, i32 } @flag()
define internal i1 @flag(ptr %out) {
  store i32 1, ptr %out
  ret i1 true
}

define i32 @call_flag() {
  %v = alloca i32
  call i1 @flag(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { { i8, float }, i32 } @pair()
define internal { i8, float } @pair(ptr %out) {
  store i32 1, ptr %out
  ret { i8, float } { i8 3, float 2.0 }
}

define i32 @call_pair() {
  %v = alloca i32
  call { i8, float } @pair(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_two()
  %bad0 = icmp ne i32 %got0, 7
  %got1 = call i32 @call_flag()
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_pair()
  %bad2 = icmp ne i32 %got2, 1
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

; Each return gives back what was stored on the way to it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @both(i1 %c)
define internal void @both(ptr %out, i1 %c) {
  br i1 %c, label %a, label %b
a:
  store i32 1, ptr %out
  ; CHECK: ret i32 1
  ret void
b:
  store i32 2, ptr %out
  ; CHECK: ret i32 2
  ret void
}

define i32 @call_both(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  call void @both(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i1, i32 } @early(i1 %c, i32 %out.in)
define internal i1 @early(ptr %out, i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i1 false
b:
  store i32 1, ptr %out
  ret i1 true
}

define i32 @call_early(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  call i1 @early(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @dead_end(i1 %c)
define internal void @dead_end(ptr %out, i1 %c) {
  br i1 %c, label %a, label %b
a:
  unreachable
b:
  store i32 1, ptr %out
  ret void
}

define i32 @call_dead_end(i1 %c) {
  %v = alloca i32
  call void @dead_end(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_both(i1 true)
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_both(i1 false)
  %bad1 = icmp ne i32 %got1, 2
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_early(i1 true)
  %bad2 = icmp ne i32 %got2, 9
  %any2 = or i1 %any1, %bad2
  %got3 = call i32 @call_early(i1 false)
  %bad3 = icmp ne i32 %got3, 1
  %any3 = or i1 %any2, %bad3
  %status = zext i1 %any3 to i32
  ret i32 %status
}

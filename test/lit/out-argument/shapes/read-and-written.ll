; A field that is read before it is written goes in as a value too.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @increment(i32 %out.in)
define internal void @increment(ptr %out) {
  %a = load i32, ptr %out
  %b = add i32 %a, 1
  store i32 %b, ptr %out
  ret void
}

; CHECK-LABEL: @call_increment(
; CHECK-NEXT: call i32 @increment(i32 4)
define i32 @call_increment() {
  %v = alloca i32
  store i32 4, ptr %v
  call void @increment(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @read_back()
define internal void @read_back(ptr %out) {
  store i32 1, ptr %out
  %a = load i32, ptr %out
  %b = add i32 %a, 1
  store i32 %b, ptr %out
  ret void
}

define i32 @call_read_back() {
  %v = alloca i32
  call void @read_back(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @other_field(i16 %out.in)
define internal void @other_field(ptr %out) {
  %a = load i16, ptr %out
  %b = sext i16 %a to i32
  %p = getelementptr i8, ptr %out, i64 4
  store i32 %b, ptr %p
  ret void
}

define i32 @call_other_field() {
  %v = alloca { i16, i32 }
  store i16 -2, ptr %v
  call void @other_field(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_increment()
  %bad0 = icmp ne i32 %got0, 5
  %got1 = call i32 @call_read_back()
  %bad1 = icmp ne i32 %got1, 2
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_other_field()
  %bad2 = icmp ne i32 %got2, -2
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

; Accesses that overlap are cut into integers, and the later store wins.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @same_size()
define internal void @same_size(ptr %out) {
  store i32 1, ptr %out
  store float 2.0, ptr %out
  ret void
}

define i32 @call_same_size() {
  %v = alloca i32
  call void @same_size(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i16, i16 } @low_half()
define internal void @low_half(ptr %out) {
  store i32 65537, ptr %out
  store i16 5, ptr %out
  ret void
}

define i32 @call_low_half() {
  %v = alloca i32
  call void @low_half(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_same_size()
  %bad0 = icmp ne i32 %got0, 1073741824
  %got1 = call i32 @call_low_half()
  %bad1 = icmp ne i32 %got1, 65541
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

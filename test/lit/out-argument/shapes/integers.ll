; A lone output becomes the result, with the type that was stored. An i1
; passes through the byte that held it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i1 @bit(i1 %x)
define internal void @bit(ptr %out, i1 %x) {
  store i1 %x, ptr %out
  ; CHECK-NEXT: [[BYTE:%.*]] = zext i1 %x to i8
  ; CHECK-NEXT: [[BIT:%.*]] = trunc i8 [[BYTE]] to i1
  ; CHECK-NEXT: ret i1 [[BIT]]
  ret void
}

; CHECK-LABEL: @call_bit(
; CHECK-NEXT: [[R:%.*]] = call i1 @bit(i1 %x)
; CHECK-NEXT: [[BYTE:%.*]] = zext i1 [[R]] to i8
; CHECK-NEXT: [[BIT:%.*]] = trunc i8 [[BYTE]] to i1
; CHECK-NEXT: ret i1 [[BIT]]
define i1 @call_bit(i1 %x) {
  %v = alloca i1
  call void @bit(ptr %v, i1 %x)
  %r = load i1, ptr %v
  ret i1 %r
}

; CHECK-LABEL: define internal i8 @byte(i8 %x)
define internal void @byte(ptr %out, i8 %x) {
  store i8 %x, ptr %out
  ; CHECK-NEXT: ret i8 %x
  ret void
}

; CHECK-LABEL: @call_byte(
; CHECK-NEXT: [[R:%.*]] = call i8 @byte(i8 %x)
; CHECK-NEXT: ret i8 [[R]]
define i8 @call_byte(i8 %x) {
  %v = alloca i8
  call void @byte(ptr %v, i8 %x)
  %r = load i8, ptr %v
  ret i8 %r
}

; CHECK-LABEL: define internal i24 @odd(i24 %x)
define internal void @odd(ptr %out, i24 %x) {
  store i24 %x, ptr %out
  ; CHECK-NEXT: ret i24 %x
  ret void
}

; CHECK-LABEL: @call_odd(
; CHECK-NEXT: [[R:%.*]] = call i24 @odd(i24 %x)
; CHECK-NEXT: ret i24 [[R]]
define i24 @call_odd(i24 %x) {
  %v = alloca i24
  call void @odd(ptr %v, i24 %x)
  %r = load i24, ptr %v
  ret i24 %r
}

; CHECK-LABEL: define internal i128 @wide(i128 %x)
define internal void @wide(ptr %out, i128 %x) {
  store i128 %x, ptr %out
  ; CHECK-NEXT: ret i128 %x
  ret void
}

; CHECK-LABEL: @call_wide(
; CHECK-NEXT: [[R:%.*]] = call i128 @wide(i128 %x)
; CHECK-NEXT: ret i128 [[R]]
define i128 @call_wide(i128 %x) {
  %v = alloca i128
  call void @wide(ptr %v, i128 %x)
  %r = load i128, ptr %v
  ret i128 %r
}

define i32 @main() {
  %got0 = call i1 @call_bit(i1 true)
  %bad0 = icmp ne i1 %got0, true
  %got1 = call i8 @call_byte(i8 -3)
  %bad1 = icmp ne i8 %got1, -3
  %any1 = or i1 %bad0, %bad1
  %got2 = call i24 @call_odd(i24 70000)
  %bad2 = icmp ne i24 %got2, 70000
  %any2 = or i1 %any1, %bad2
  %got3 = call i128 @call_wide(i128 18446744073709551617)
  %bad3 = icmp ne i128 %got3, 18446744073709551617
  %any3 = or i1 %any2, %bad3
  %status = zext i1 %any3 to i32
  ret i32 %status
}

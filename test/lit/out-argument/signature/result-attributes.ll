; What described the old result goes, unless the result stays as it was.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal { i8, i32 } @ranged()
define internal noundef zeroext range(i8 0, 2) i8 @ranged(ptr %out) {
  store i32 1, ptr %out
  ret i8 1
}

; CHECK-LABEL: @call_ranged(
; CHECK-NEXT: call { i8, i32 } @ranged()
define i32 @call_ranged() {
  %v = alloca i32
  call noundef zeroext range(i8 0, 2) i8 @ranged(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal noundef zeroext i8 @input_only(i8 %out.in)
define internal noundef zeroext i8 @input_only(ptr %out) {
  %a = load i8, ptr %out
  ret i8 %a
}

; CHECK-LABEL: @call_input_only(
; CHECK-NEXT: call noundef zeroext i8 @input_only(i8 1)
define i8 @call_input_only() {
  %v = alloca i8
  store i8 1, ptr %v
  call noundef zeroext i8 @input_only(ptr %v)
  %r = load i8, ptr %v
  ret i8 %r
}

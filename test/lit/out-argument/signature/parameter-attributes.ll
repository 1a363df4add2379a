; Attributes stay with their parameters, and those of the pointer go.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i8 @shifted(i8 signext %x, i32 noundef %y)
define internal void @shifted(ptr noundef nonnull align 4 dereferenceable(4) %out, i8 signext %x, i32 noundef %y) {
  store i8 %x, ptr %out
  ret void
}

; CHECK-LABEL: @call_shifted(
; CHECK-NEXT: call i8 @shifted(i8 signext %x, i32 noundef %y)
define i8 @call_shifted(i8 signext %x, i32 noundef %y) {
  %v = alloca i8
  call void @shifted(ptr %v, i8 signext %x, i32 noundef %y)
  %r = load i8, ptr %v
  ret i8 %r
}

; CHECK-LABEL: define internal { i32, i32 } @returns_operand(i32 %x)
define internal i32 @returns_operand(ptr %out, i32 returned %x) {
  store i32 1, ptr %out
  ret i32 %x
}

; CHECK-LABEL: @call_returns_operand(
; CHECK-NEXT: call { i32, i32 } @returns_operand(i32 %x)
define i32 @call_returns_operand(i32 returned %x) {
  %v = alloca i32
  call i32 @returns_operand(ptr %v, i32 returned %x)
  %r = load i32, ptr %v
  ret i32 %r
}

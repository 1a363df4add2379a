; An existing expression is taken only if it gives its terms the right signs.

; RUN: %{check}

; CHECK-LABEL: @difference(
; CHECK: %r = add i32 %d, %right
define i32 @difference(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %sum = add i32 %u1, %u2
  %reversed = sub i32 %u2, %u1
  %right = sub i32 %u1, %u2
  %t = add i32 %d, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @negated_sum(
; CHECK: %r = sub i32 %d, %sum
define i32 @negated_sum(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %sum = add i32 %u1, %u2
  %t = sub i32 %d, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @mixed_difference(
; CHECK: %r = add i32 %mixed, %u1
define i32 @mixed_difference(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %mixed = sub i32 %u2, %d
  %t = sub i32 %u1, %d
  %r = add i32 %t, %u2
  ret i32 %r
}

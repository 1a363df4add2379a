; Each term keeps its sign, and no negation is added.

; RUN: %{check}

; CHECK-LABEL: @both_subtracted(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = sub i32 %d, [[G]]
define i32 @both_subtracted(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = sub i32 %d, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @first_subtracted(
; CHECK-NEXT: [[G:%.*]] = sub i32 %u2, %u1
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @first_subtracted(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = sub i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @second_subtracted(
; CHECK-NEXT: [[G:%.*]] = sub i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @second_subtracted(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @divergent_subtracted(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = sub i32 [[G]], %d
define i32 @divergent_subtracted(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = sub i32 %u1, %d
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @subtracted_twice(
; CHECK-NEXT: [[G:%.*]] = sub i32 %u2, %u1
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @subtracted_twice(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = sub i32 %u1, %d
  %r = sub i32 %u2, %t
  ret i32 %r
}

; (u1 - d1) - (u2 - d2)
; CHECK-LABEL: @two_differences(
; CHECK-NEXT: [[D:%.*]] = sub i32 %d2, %d1
; CHECK-NEXT: [[G:%.*]] = sub i32 %u1, %u2
; CHECK-NEXT: %r = add i32 [[D]], [[G]]
define i32 @two_differences(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %a = sub i32 %u1, %d1
  %b = sub i32 %u2, %d2
  %r = sub i32 %a, %b
  ret i32 %r
}

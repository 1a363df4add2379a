; A chain of any length and shape keeps its divergent terms' tree, and takes the rest as one.

; RUN: %{check}

; CHECK-LABEL: @tree(
; CHECK-NEXT: [[D:%.*]] = xor i32 %d1, %d2
; CHECK-NEXT: [[G1:%.*]] = xor i32 %u{{[1-4]}}, %u{{[1-4]}}
; CHECK-NEXT: [[G2:%.*]] = xor i32 [[G1]], %u{{[1-4]}}
; CHECK-NEXT: [[G3:%.*]] = xor i32 [[G2]], %u{{[1-4]}}
; CHECK-NEXT: %r = xor i32 [[D]], [[G3]]
; CHECK-NEXT: ret i32 %r
define i32 @tree(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2, i32 inreg %u3, i32 inreg %u4) {
  %a = xor i32 %u1, %d1
  %b = xor i32 %a, %u2
  %c = xor i32 %d2, %u3
  %e = xor i32 %u4, %c
  %r = xor i32 %b, %e
  ret i32 %r
}

; A product loses both flags: with a factor of zero, a part may wrap although the whole does not.

; RUN: %{check}

; CHECK-LABEL: @mul(
; CHECK-NEXT: [[G:%.*]] = mul i32 %u1, %u2
; CHECK-NEXT: %r = mul i32 %d, [[G]]
define i32 @mul(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = mul nuw nsw i32 %d, %u1
  %r = mul nuw nsw i32 %t, %u2
  ret i32 %r
}

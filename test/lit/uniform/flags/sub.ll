; With a subtraction in the chain, a partial sum may wrap although no link did.

; RUN: %{check}

; CHECK:      [[G:%.*]] = sub i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @f(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nuw nsw i32 %d, %u1
  %r = sub nuw nsw i32 %t, %u2
  ret i32 %r
}

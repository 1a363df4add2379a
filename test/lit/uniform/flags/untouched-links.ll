; A part of the tree that does not change keeps its flags, and does not weaken the rest.

; RUN: %{check}

; CHECK:      %dd = add nsw i32 %d1, %d2
; CHECK-NEXT: [[G:%.*]] = add nuw i32 %u1, %u2
; CHECK-NEXT: %r = add nuw i32 %dd, [[G]]
define i32 @f(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %dd = add nsw i32 %d1, %d2
  %t = add nuw i32 %dd, %u1
  %r = add nuw i32 %t, %u2
  ret i32 %r
}

; A sum loses nsw. It keeps nuw if every link had it.

; RUN: %{check}

; CHECK-LABEL: @nsw(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @nsw(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nsw i32 %d, %u1
  %r = add nsw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @nuw(
; CHECK-NEXT: [[G:%.*]] = add nuw i32 %u1, %u2
; CHECK-NEXT: %r = add nuw i32 %d, [[G]]
define i32 @nuw(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nuw nsw i32 %d, %u1
  %r = add nuw nsw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @inner_may_wrap(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @inner_may_wrap(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = add nuw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @root_may_wrap(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @root_may_wrap(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nuw i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; An expression or a new group is used again only where it dominates.

; RUN: %{check}

; CHECK-LABEL: @later(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
; CHECK-NEXT: %have = add nsw i32 %u1, %u2
define i32 @later(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  %have = add nsw i32 %u1, %u2
  store volatile i32 %have, ptr addrspace(1) null
  ret i32 %r
}

; CHECK-LABEL: @two_arms(
; CHECK:      left:
; CHECK-NEXT: [[LEFT:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r1 = add i32 %d1, [[LEFT]]
; CHECK:      right:
; CHECK-NEXT: [[RIGHT:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r2 = add i32 %d2, [[RIGHT]]
define i32 @two_arms(i1 %c, i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  br i1 %c, label %left, label %right
left:
  %t1 = add i32 %d1, %u1
  %r1 = add i32 %t1, %u2
  ret i32 %r1
right:
  %t2 = add i32 %d2, %u1
  %r2 = add i32 %t2, %u2
  ret i32 %r2
}

; CHECK-LABEL: @dominating_block(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK:      then:
; CHECK-NEXT: %r2 = add i32 %d2, [[G]]
define i32 @dominating_block(i1 %c, i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %t1 = add i32 %d1, %u1
  %r1 = add i32 %t1, %u2
  br i1 %c, label %then, label %else
then:
  %t2 = add i32 %d2, %u2
  %r2 = add i32 %t2, %u1
  ret i32 %r2
else:
  ret i32 %r1
}

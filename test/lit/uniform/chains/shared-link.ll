; A link with another use stays, so it ends the chain: to look through it would save nothing.

; RUN: %{check}

; CHECK-LABEL: @no_gain(
; CHECK-NEXT: %t = add nsw i32 %d, %u1
; CHECK-NEXT: store
; CHECK-NEXT: %r = add nsw i32 %t, %u2
define i32 @no_gain(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nsw i32 %d, %u1
  store volatile i32 %t, ptr addrspace(1) null
  %r = add nsw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @one_feeds_another(
; CHECK-NEXT: [[G1:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %shared = add i32 %d, [[G1]]
; CHECK-NEXT: store volatile i32 %shared
; CHECK-NEXT: [[G2:%.*]] = add i32 %u3, %u4
; CHECK-NEXT: %r = add i32 %shared, [[G2]]
define i32 @one_feeds_another(i32 %d, i32 inreg %u1, i32 inreg %u2, i32 inreg %u3, i32 inreg %u4) {
  %a = add i32 %d, %u1
  %shared = add i32 %a, %u2
  store volatile i32 %shared, ptr addrspace(1) null
  %b = add i32 %shared, %u3
  %r = add i32 %b, %u4
  ret i32 %r
}

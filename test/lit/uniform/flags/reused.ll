; An instruction that gains a use keeps only the flags that the chain had too.

; RUN: %{check}

; CHECK-LABEL: @dropped(
; CHECK-NEXT: %have = add i32 %u1, %u2
; CHECK:      %r = add i32 %d, %have
define i32 @dropped(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %have = add nuw nsw i32 %u1, %u2
  store volatile i32 %have, ptr addrspace(1) null
  %t = add nsw i32 %d, %u1
  %r = add nsw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @kept(
; CHECK-NEXT: %have = add nuw i32 %u1, %u2
; CHECK:      %r = add nuw i32 %d, %have
define i32 @kept(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %have = add nuw nsw i32 %u1, %u2
  store volatile i32 %have, ptr addrspace(1) null
  %t = add nuw i32 %d, %u1
  %r = add nuw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @not_gained(
; CHECK-NEXT: %have = add i32 %u1, %u2
; CHECK:      %r = add nuw i32 %d, %have
define i32 @not_gained(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %have = add i32 %u1, %u2
  store volatile i32 %have, ptr addrspace(1) null
  %t = add nuw i32 %d, %u1
  %r = add nuw i32 %t, %u2
  ret i32 %r
}

; A group that serves two chains has only the flags that both had.

; RUN: %{check}

; CHECK:      [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r1 = add nuw i32 %d1, [[G]]
; CHECK:      %r2 = add i32 %d2, [[G]]
define i32 @f(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %t1 = add nuw i32 %d1, %u1
  %r1 = add nuw i32 %t1, %u2
  store volatile i32 %r1, ptr addrspace(1) null
  %t2 = add i32 %d2, %u1
  %r2 = add i32 %t2, %u2
  ret i32 %r2
}

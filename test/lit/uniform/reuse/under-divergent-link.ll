; A term under a link that stays as it is cannot be exchanged for an existing sum.

; RUN: %{check}

; CHECK:      %dd = add i32 %d1, %d2
; CHECK-NEXT: [[G:%.*]] = add i32 %u{{[12]}}, %u{{[12]}}
; CHECK-NEXT: %r = add i32 %dd, [[G]]
define i32 @f(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %have = add i32 %d1, %u1
  store volatile i32 %have, ptr addrspace(1) null
  %dd = add i32 %d1, %d2
  %t = add i32 %dd, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

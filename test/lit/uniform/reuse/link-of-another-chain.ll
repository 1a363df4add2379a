; A mixed link that its own chain gives up is not kept alive for another.

; RUN: %{check}

; CHECK-LABEL: @f(
; CHECK-NOT: add i32 %d, %u
; CHECK:     ret
define i32 @f(i32 %d, i32 inreg %u1, i32 inreg %u2, i32 inreg %u3) {
  %t1 = add i32 %d, %u1
  %r1 = add i32 %t1, %u2
  store volatile i32 %r1, ptr addrspace(1) null
  %t2 = add i32 %d, %u3
  %r2 = add i32 %t2, %u1
  ret i32 %r2
}

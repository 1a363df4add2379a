; After its loop, the back end may keep a uniform value in a vector register. It is made anew.

; RUN: %{check}

; CHECK:      end:
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @f(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  br label %loop
loop:
  %have = add i32 %u1, %u2
  %v = load volatile i32, ptr addrspace(1) null
  %more = icmp ult i32 %v, %have
  br i1 %more, label %loop, label %end
end:
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

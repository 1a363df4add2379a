; A value of a loop is a uniform term after it only if all lanes leave together.

; RUN: %{check}

; CHECK-LABEL: @together(
; CHECK:      end:
; CHECK-NEXT: [[G:%.*]] = add i32 %u, %i
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @together(i32 %d, i32 inreg %u) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 3
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %end
end:
  %t = add i32 %d, %i
  %r = add i32 %t, %u
  ret i32 %r
}

; CHECK-LABEL: @one_by_one(
; CHECK:      end:
; CHECK-NEXT: %t = add i32 %d, %i
; CHECK-NEXT: %r = add i32 %t, %u
define i32 @one_by_one(i32 %d, i32 inreg %u) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 3
  %more = icmp ult i32 %next, %d
  br i1 %more, label %loop, label %end
end:
  %t = add i32 %d, %i
  %r = add i32 %t, %u
  ret i32 %r
}

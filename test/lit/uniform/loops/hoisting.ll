; The terms that change least are combined first, outside the loops that they do not depend on.

; RUN: %{check}

; CHECK-LABEL: @nest(
; CHECK:      entry:
; CHECK-NEXT: [[FIXED:%.*]] = add i32 %u{{[12]}}, %u{{[12]}}
; CHECK:      outer:
; CHECK-NEXT: %i = phi
; CHECK-NEXT: [[ROW:%.*]] = add i32 [[FIXED]], %i
; CHECK:      inner:
; CHECK:      [[G:%.*]] = add i32 [[ROW]], %j
; CHECK-NEXT: %r = add i32 %d, [[G]]
define void @nest(i32 inreg %u1, i32 inreg %u2) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %inner ]
  %d = load volatile i32, ptr addrspace(1) null
  %a = add i32 %d, %j
  %b = add i32 %a, %u1
  %c = add i32 %b, %i
  %r = add i32 %c, %u2
  store volatile i32 %r, ptr addrspace(1) null
  %j.next = add i32 %j, 1
  %more = icmp ult i32 %j.next, 9
  br i1 %more, label %inner, label %latch
latch:
  %i.next = add i32 %i, 1
  br label %outer
}

; CHECK-LABEL: @no_single_way_in(
; CHECK:      loop:
; CHECK:      [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define void @no_single_way_in(i1 inreg %c, i32 inreg %u1, i32 inreg %u2) {
  br i1 %c, label %loop, label %detour
detour:
  br label %loop
loop:
  %d = load volatile i32, ptr addrspace(1) null
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  store volatile i32 %r, ptr addrspace(1) null
  br label %loop
}

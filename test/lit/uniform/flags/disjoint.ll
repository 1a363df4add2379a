; An `or` stays disjoint if every link was. Among additions it is one that does not wrap.

; RUN: %{check}

; CHECK-LABEL: @all(
; CHECK-NEXT: [[G:%.*]] = or disjoint i32 %u1, %u2
; CHECK-NEXT: %r = or disjoint i32 %d, [[G]]
define i32 @all(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or disjoint i32 %d, %u1
  %r = or disjoint i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @inner_overlaps(
; CHECK-NEXT: [[G:%.*]] = or i32 %u1, %u2
; CHECK-NEXT: %r = or i32 %d, [[G]]
define i32 @inner_overlaps(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or i32 %d, %u1
  %r = or disjoint i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @root_overlaps(
; CHECK-NEXT: [[G:%.*]] = or i32 %u1, %u2
; CHECK-NEXT: %r = or i32 %d, [[G]]
define i32 @root_overlaps(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or disjoint i32 %d, %u1
  %r = or i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @under_add(
; CHECK-NEXT: [[G:%.*]] = add nuw i32 %u1, %u2
; CHECK-NEXT: %r = add nuw i32 %d, [[G]]
define i32 @under_add(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or disjoint i32 %d, %u1
  %r = add nuw i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @over_add(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @over_add(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = or disjoint i32 %t, %u2
  ret i32 %r
}

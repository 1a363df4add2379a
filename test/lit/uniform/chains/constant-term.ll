; A constant joins the group, unless an access would add it for nothing.

; RUN: %{check}

; CHECK-LABEL: @value(
; CHECK-NEXT: [[G:%.*]] = add i32 %u, 100
; CHECK-NEXT: %r = add i32 %d, [[G]]
define i32 @value(i32 %d, i32 inreg %u) {
  %t = add i32 %d, %u
  %r = add i32 %t, 100
  ret i32 %r
}

; CHECK-LABEL: @offset(
; CHECK-NEXT: %t = add i32 %d, %u
; CHECK-NEXT: %r = add i32 %t, 100
define i32 @offset(ptr addrspace(3) %dbase, i32 %d, i32 inreg %u) {
  %t = add i32 %d, %u
  %r = add i32 %t, 100
  %p = getelementptr i32, ptr addrspace(3) %dbase, i32 %r
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}

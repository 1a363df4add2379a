; Where both `d + u2` and `u1 + u2` exist, the uniform one is taken, whichever comes first.

; RUN: %{check}

; CHECK-LABEL: @uniform_first(
; CHECK: %r = add i32 %d, %uniform
define i32 @uniform_first(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %uniform = add i32 %u1, %u2
  %mixed = add i32 %d, %u2
  store volatile i32 %uniform, ptr addrspace(1) null
  store volatile i32 %mixed, ptr addrspace(1) null
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @mixed_first(
; CHECK: %r = add i32 %d, %uniform
define i32 @mixed_first(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %mixed = add i32 %d, %u2
  %uniform = add i32 %u2, %u1
  store volatile i32 %uniform, ptr addrspace(1) null
  store volatile i32 %mixed, ptr addrspace(1) null
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @only_mixed(
; CHECK:      store
; CHECK-NEXT: %r = add i32 %mixed, %u1
define i32 @only_mixed(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %mixed = add i32 %d, %u2
  store volatile i32 %mixed, ptr addrspace(1) null
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; The group is a scalar instruction, on a wave64 and on a wave32 chip.

; RUN: %{assembly} | FileCheck %s
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{assembly} | FileCheck %s
; REDEFINE: %{options} = no-uniform-grouping
; RUN: %{assembly} | FileCheck %s --check-prefix=OFF

; CHECK-LABEL: product:
; CHECK:     s_mul_i32 [[G:s[0-9]+]]
; CHECK:     v_mul_lo_u32 v0, {{.*}}[[G]]
; CHECK-NOT: v_
; CHECK:     s_setpc
; OFF-LABEL: product:
; OFF-COUNT-2: v_mul_lo_u32
define i32 @product(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = mul i32 %d, %u1
  %r = mul i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: difference:
; CHECK:     s_add_i32 [[G:s[0-9]+]]
; CHECK:     v_subrev{{.*}} v0, [[G]], v0
; CHECK-NOT: v_
; CHECK:     s_setpc
define i32 @difference(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = sub i32 %d, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

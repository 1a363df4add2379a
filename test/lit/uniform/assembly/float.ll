; A chip that has scalar floats uses them for the group.

; REDEFINE: %{target} = %{gfx1200}
; RUN: %{assembly} | FileCheck %s

; CHECK-LABEL: sum:
; CHECK:     s_add_f32 [[G:s[0-9]+]]
; CHECK:     v_add_f32{{.*}} v0, [[G]], v0
; CHECK-NOT: v_
; CHECK:     s_setpc
define float @sum(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd fast float %d, %u1
  %r = fadd fast float %t, %u2
  ret float %r
}

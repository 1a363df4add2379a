; A subtraction of floats is a link of a sum, and its term keeps its sign.

; REDEFINE: %{target} = %{gfx1200}
; RUN: %{check}

; CHECK:      [[G:%.*]] = fsub reassoc nsz float %u1, %u2
; CHECK-NEXT: %r = fsub reassoc nsz float [[G]], %d
define float @f(float %d, float inreg %u1, float inreg %u2) {
  %t = fsub reassoc nsz float %u1, %d
  %r = fsub reassoc nsz float %t, %u2
  ret float %r
}

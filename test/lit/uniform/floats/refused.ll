; Every link needs reassoc and nsz, and no scalar unit has doubles.

; REDEFINE: %{target} = %{gfx1200}
; RUN: %{unchanged}

define float @inner_is_strict(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd nsz float %d, %u1
  %r = fadd fast float %t, %u2
  ret float %r
}

define float @root_is_strict(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd fast float %d, %u1
  %r = fadd nsz float %t, %u2
  ret float %r
}

define float @signed_zeros(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd reassoc float %d, %u1
  %r = fadd reassoc float %t, %u2
  ret float %r
}

define double @double(double %d, double inreg %u1, double inreg %u2) {
  %t = fadd fast double %d, %u1
  %r = fadd fast double %t, %u2
  ret double %r
}

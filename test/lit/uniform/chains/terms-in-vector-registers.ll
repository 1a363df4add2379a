; Uniform terms that arrive in vector registers gain nothing, and a group would tear these multiply-adds.

; REDEFINE: %{target} = %{gfx1200}
; REDEFINE: %{options} = no-inreg
; RUN: %{unchanged}

define internal float @callee(float %d1, float %d2, float %u1, float %u2) {
  %m1 = fmul fast float %d1, %d1
  %a = fadd fast float %m1, %u1
  %m2 = fmul fast float %d2, %d2
  %b = fadd fast float %m2, %u2
  %r = fsub fast float %a, %b
  ret float %r
}

define float @caller(float %d1, float %d2, float inreg %u1, float inreg %u2) {
  %r = call float @callee(float %d1, float %d2, float %u1, float %u2)
  ret float %r
}

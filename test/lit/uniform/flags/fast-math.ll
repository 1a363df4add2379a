; A new partial result may overflow, so nnan and ninf go. Other flags stay if every link had them.

; REDEFINE: %{target} = %{gfx1200}
; RUN: %{check}

; CHECK-LABEL: @fast(
; CHECK-NEXT: [[G:%.*]] = fadd reassoc nsz arcp contract afn float %u1, %u2
; CHECK-NEXT: %r = fadd reassoc nsz arcp contract afn float %d, [[G]]
define float @fast(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd fast float %d, %u1
  %r = fadd fast float %t, %u2
  ret float %r
}

; CHECK-LABEL: @common(
; CHECK-NEXT: [[G:%.*]] = fadd reassoc nsz float %u1, %u2
; CHECK-NEXT: %r = fadd reassoc nsz float %d, [[G]]
define float @common(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd reassoc nsz afn float %d, %u1
  %r = fadd reassoc nsz contract float %t, %u2
  ret float %r
}

; Each function's own chip decides.

; RUN: %{attune} | FileCheck %s

; CHECK-LABEL: @new(
; CHECK-NEXT: fadd {{.*}} %u1, %u2
define float @new(float %d, float inreg %u1, float inreg %u2) "target-cpu"="gfx1200" {
  %t = fadd fast float %d, %u1
  %r = fadd fast float %t, %u2
  ret float %r
}

; CHECK-LABEL: @old(
; CHECK-NEXT: %t = fadd fast float %d, %u1
define float @old(float %d, float inreg %u1, float inreg %u2) "target-cpu"="gfx90a" {
  %t = fadd fast float %d, %u1
  %r = fadd fast float %t, %u2
  ret float %r
}

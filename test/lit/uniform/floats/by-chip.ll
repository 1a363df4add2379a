; Floats are regrouped only on a chip whose scalar unit has them.

; RUN: %{unchanged}
; REDEFINE: %{target} = %{gfx1100}
; RUN: %{unchanged}
; REDEFINE: %{target} = %{nvptx}
; RUN: %{unchanged}
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1150
; RUN: %{check}
; REDEFINE: %{target} = %{gfx1200}
; RUN: %{check}

; CHECK-LABEL: @sum(
; CHECK-NEXT: [[G:%.*]] = fadd reassoc nsz float %u1, %u2
; CHECK-NEXT: %r = fadd reassoc nsz float %d, [[G]]
; CHECK-NEXT: ret
define float @sum(float %d, float inreg %u1, float inreg %u2) {
  %t = fadd reassoc nsz float %d, %u1
  %r = fadd reassoc nsz float %t, %u2
  ret float %r
}

; CHECK-LABEL: @product(
; CHECK-NEXT: [[G:%.*]] = fmul reassoc nsz float %u1, %u2
; CHECK-NEXT: %r = fmul reassoc nsz float %d, [[G]]
; CHECK-NEXT: ret
define float @product(float %d, float inreg %u1, float inreg %u2) {
  %t = fmul reassoc nsz float %d, %u1
  %r = fmul reassoc nsz float %t, %u2
  ret float %r
}

; CHECK-LABEL: @half(
; CHECK-NEXT: [[G:%.*]] = fadd reassoc nsz half %u1, %u2
; CHECK-NEXT: %r = fadd reassoc nsz half %d, [[G]]
; CHECK-NEXT: ret
define half @half(half %d, half inreg %u1, half inreg %u2) {
  %t = fadd reassoc nsz half %d, %u1
  %r = fadd reassoc nsz half %t, %u2
  ret half %r
}

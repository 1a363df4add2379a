; The group takes the place of a product's addend, so that the multiply-add stays whole.

; REDEFINE: %{target} = %{gfx1200}
; RUN: %{check}

; CHECK-LABEL: @float(
; CHECK-NEXT: %product = fmul
; CHECK-NEXT: [[G:%.*]] = fadd {{.*}} %u1, %u2
; CHECK-NEXT: [[FMA:%.*]] = fadd {{.*}}contract{{.*}} %product, [[G]]
; CHECK-NEXT: %r = fadd {{.*}} [[FMA]], %d2
define float @float(float %d1, float %d2, float inreg %u1, float inreg %u2) {
  %product = fmul fast float %d1, %d1
  %a = fadd fast float %product, %u1
  %b = fadd fast float %a, %d2
  %r = fadd fast float %b, %u2
  ret float %r
}

; CHECK-LABEL: @shift(
; CHECK-NEXT: %product = shl
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: [[FUSED:%.*]] = add i32 %product, [[G]]
; CHECK-NEXT: %r = add i32 [[FUSED]], %d2
define i32 @shift(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2) {
  %product = shl i32 %d1, 2
  %a = add i32 %product, %u1
  %b = add i32 %a, %d2
  %r = add i32 %b, %u2
  ret i32 %r
}

; There, this group would come before one of its terms.
; CHECK-LABEL: @late_term(
; CHECK:      %u2 = mul
; CHECK:      [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %product, [[G]]
define i32 @late_term(i32 %d, i32 inreg %u1) {
  %product = mul i32 %d, %d
  %a = add i32 %product, %u1
  %u2 = mul i32 %u1, %u1
  %r = add i32 %a, %u2
  ret i32 %r
}

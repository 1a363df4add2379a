; A copy costs a vector instruction for each word, and must save more than that.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

declare void @elsewhere(i32)

; CHECK: NoScalarGain: parameter 1 of `forwards` stays in vector registers: LLVM miscompiles inreg for this chip, and a readfirstlane on entry would cost more than it saves
define internal void @forwards(i32 %u) {
  call void @elsewhere(i32 %u)
  ret void
}

; CHECK: NoScalarGain: parameter 1 of `copies_back`
define internal i32 @copies_back(i32 %u) {
  %square = mul i32 %u, %u
  %half = lshr i32 %square, 1
  ret i32 %half
}

; CHECK: NoScalarGain: parameter 1 of `needs_vector_unit`
define internal float @needs_vector_unit(float %u) {
  %square = fmul float %u, %u
  %cube = fmul float %square, %u
  %sum = fadd float %cube, %square
  ret float %sum
}

; CHECK: NoScalarGain: parameter 1 of `mixes_at_once`
define internal i32 @mixes_at_once(i32 %u, i32 %d) {
  %a = udiv i32 %d, %u
  %b = lshr i32 %a, %u
  %c = urem i32 %b, %u
  ret i32 %c
}

; The first would pay together with the second, which is too wide to pay itself.
; CHECK: NoScalarGain: parameter 1 of `loses_partner`
; CHECK: NoScalarGain: parameter 2 of `loses_partner`
define internal i32 @loses_partner(i32 %u1, <8 x i32> %u2, i32 %d) {
  %element = extractelement <8 x i32> %u2, i32 0
  %a = shl i32 %element, %u1
  %b = lshr i32 %a, 3
  %c = xor i32 %b, 5
  %x = udiv i32 %d, %c
  ret i32 %x
}

define amdgpu_kernel void @kernel(i32 %u, float %f, <8 x i32> %wide) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  call void @forwards(i32 %u)
  call i32 @copies_back(i32 %u)
  call float @needs_vector_unit(float %f)
  call i32 @mixes_at_once(i32 %u, i32 %d)
  call i32 @loses_partner(i32 %u, <8 x i32> %wide, i32 %d)
  ret void
}

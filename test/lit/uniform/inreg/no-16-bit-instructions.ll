; On a chip without 16-bit instructions, `llc` aborts on a readfirstlane of these types.

; REDEFINE: %{target} = %{gfx700}
; RUN: %{remarks} | FileCheck %s
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa
; RUN: %{remarks} | FileCheck %s

; CHECK-COUNT-2: UnfitForInReg
define internal void @callee(half %h, <2 x i16> %pair) {
  %mask = xor <2 x i16> %pair, <i16 5, i16 7>
  %negated = fneg half %h
  store volatile half %negated, ptr addrspace(1) null
  store volatile <2 x i16> %mask, ptr addrspace(1) null
  ret void
}

define amdgpu_kernel void @kernel(half %h, <2 x i16> %pair) {
  call void @callee(half %h, <2 x i16> %pair)
  ret void
}

; At most 14 words are `inreg`, counting those that were. A smaller parameter may still fit.

; RUN: %{check}
; RUN: %{remarks} | FileCheck %s --check-prefix=WHY
; RUN: %{survives}

; CHECK: define internal void @callee(<8 x i32> inreg %given, <8 x i32> %large, i32 inreg %small)
; WHY: NoScalarRegisters: parameter 2 of `callee` stays in vector registers: the scalar registers are taken
define internal void @callee(<8 x i32> inreg %given, <8 x i32> %large, i32 %small) noinline {
  %product = mul <8 x i32> %given, %large
  %square = mul i32 %small, %small
  store volatile <8 x i32> %product, ptr addrspace(1) null
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

define amdgpu_kernel void @kernel(<8 x i32> %v, i32 %u) {
  call void @callee(<8 x i32> inreg %v, <8 x i32> %v, i32 %u)
  ret void
}

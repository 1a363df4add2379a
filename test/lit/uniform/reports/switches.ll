; Each part has a remark, and can be turned off without the other.

; REDEFINE: %{target} = %{gfx942}
; RUN: %{remarks} | FileCheck %s --check-prefixes=GROUPING,INREG
; REDEFINE: %{options} = no-inreg
; RUN: %{remarks} | FileCheck %s --check-prefix=GROUPING --implicit-check-not=InReg
; RUN: %{attune} | not grep -E '@callee.*inreg|readfirstlane'
; REDEFINE: %{options} = no-uniform-grouping
; RUN: %{remarks} | FileCheck %s --check-prefix=INREG --implicit-check-not=Regrouped
; RUN: %{attune} | grep '= mul i32 %d, %u1'
; REDEFINE: %{options} = no-inreg;no-uniform-grouping
; RUN: %{unchanged}

; INREG: InRegParameter: parameter 1 of `callee` is uniform, and now passed in scalar registers
; GROUPING: RegroupedAddress: the part of this address that all lanes share now comes first
; GROUPING: RegroupedChain: 2 operands that all lanes share now take one vector instruction
define internal void @callee(i32 %u) {
  %square = mul i32 %u, %u
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %base, i32 %u1, i32 %u2) {
  call void @callee(i32 %u1)
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %t = mul i32 %d, %u1
  %r = mul i32 %t, %u2
  %p = getelementptr [8 x i32], ptr addrspace(1) %base, i32 %d, i32 %u1
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; `llc` aborts on a readfirstlane of these types.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

; CHECK-COUNT-6: UnfitForInReg: parameter {{[1-6]}} of `callee` stays in vector registers: its type cannot be moved
define internal void @callee(i128 %a, <4 x i8> %b, <3 x i16> %c, <1 x i32> %d, { i32, i32 } %e, ptr addrspace(7) %f) {
  store volatile i128 %a, ptr addrspace(1) null
  store volatile <4 x i8> %b, ptr addrspace(1) null
  store volatile <3 x i16> %c, ptr addrspace(1) null
  store volatile <1 x i32> %d, ptr addrspace(1) null
  store volatile { i32, i32 } %e, ptr addrspace(1) null
  store volatile i32 0, ptr addrspace(7) %f
  ret void
}

define amdgpu_kernel void @kernel(i128 %a, <4 x i8> %b, <3 x i16> %c, <1 x i32> %d, { i32, i32 } %e, ptr addrspace(7) %f) {
  call void @callee(i128 %a, <4 x i8> %b, <3 x i16> %c, <1 x i32> %d, { i32, i32 } %e, ptr addrspace(7) %f)
  ret void
}

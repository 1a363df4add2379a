; A function with tokens may not call a convergent one without a token, so nothing is made `inreg`.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

; CHECK: ConvergenceTokens: no parameter is passed in scalar registers
define internal void @callee(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void @callee(i32 %u)
  ret void
}

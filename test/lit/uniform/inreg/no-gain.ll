; An unused parameter, and the address of a lane's own memory, are left where they are.

; REDEFINE: %{options} = no-out-args
; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s --implicit-check-not='parameter 1 of `callee`'

; CHECK: NoScalarGain: parameter 2 of `callee` stays in vector registers: that would save no vector work
define internal void @callee(i32 %unused, ptr addrspace(5) %slot) {
  store volatile i32 1, ptr addrspace(5) %slot
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  %slot = alloca i32, addrspace(5)
  call void @callee(i32 %u, ptr addrspace(5) %slot)
  ret void
}

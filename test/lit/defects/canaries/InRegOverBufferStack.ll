; The caller writes the operand to s0, and the callee reads it from s16.

; XFAIL: !InRegOverBufferStack
; RUN: llc %{amdgpu} < %s | FileCheck %s
; CHECK: ; reads s16
; CHECK: s0, 0x457

define void @callee(i32 inreg %x) {
  call void asm sideeffect "; reads $0", "s"(i32 %x)
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @callee(i32 inreg 1111)
  ret void
}

; A function whose assembly defines a named label has to exist only once.

; RUN: %opt %{amdgpu} -passes='start<attune>' -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=@named.attune < %t.ll
; RUN: llc %{amdgpu} -filetype=obj %t.ll -o %t.o

define void @named() noinline {
  call void asm sideeffect "s_nop 0\0A again: s_nop 0", ""()
  ret void
}

; CHECK: define internal void @numbered.attune(
define void @numbered() noinline {
  call void asm sideeffect "1: s_nop 0\0A again${:uid}: ds_write_b32 v0, v0 offset:4", ""()
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @named()
  call void @numbered()
  ret void
}

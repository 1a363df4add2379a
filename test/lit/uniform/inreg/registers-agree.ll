; A callee must read a parameter from the register in which its caller put it. LLVM 22 gets that
; wrong for `inreg` wherever the stack is a buffer, so Attune must not use it there.

; DEFINE: %{agree} = %{assembly} | FileCheck %s --check-prefix
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; RUN: %{agree}=VECTOR
; REDEFINE: %{target} = %{amdgpu}
; RUN: %{agree}=VECTOR
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{agree}=VECTOR
; REDEFINE: %{target} = %{amdgpu} -mattr=+enable-flat-scratch,-enable-flat-scratch
; RUN: %{agree}=VECTOR

; REDEFINE: %{target} = %{amdgpu} -mattr=+enable-flat-scratch
; RUN: %{agree}=SCALAR
; REDEFINE: %{target} = %{gfx942}
; RUN: %{agree}=SCALAR
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-4-generic
; RUN: %{agree}=SCALAR
; REDEFINE: %{target} = %{gfx1100}
; RUN: %{agree}=SCALAR
; REDEFINE: %{target} = %{gfx1200}
; RUN: %{agree}=SCALAR

; The chip may be named only later.
; RUN: %opt -mtriple=amdgcn-amd-amdhsa -passes=attune %s | llc -mcpu=gfx90a \
; RUN:   | FileCheck %s --check-prefix=VECTOR

; VECTOR: ; reads [[FIRST:v[0-9]+]] and [[LAST:v[0-9]+]]
; SCALAR: ; reads [[FIRST:s[0-9]+]] and [[LAST:s[0-9]+]]
define internal void @callee(i32 %first, <4 x i32> %between, i32 %last) noinline {
  call void asm sideeffect "; reads $0 and $1", "r,r"(i32 %first, i32 %last)
  store volatile <4 x i32> %between, ptr addrspace(1) null
  ret void
}

; VECTOR-DAG: [[FIRST]], 0x457
; VECTOR-DAG: [[LAST]], 0x8ae
; SCALAR-DAG: [[FIRST]], 0x457
; SCALAR-DAG: [[LAST]], 0x8ae
define amdgpu_kernel void @kernel() {
  call void @callee(i32 1111, <4 x i32> zeroinitializer, i32 2222)
  ret void
}

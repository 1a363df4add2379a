; A callee must read a parameter from the register in which its caller put it. LLVM gets that
; wrong for `inreg` wherever the stack is a buffer, so Attune must not use it there.

; LLVM 23 gives "r" a scalar register, wherever the value is.
; RUN: echo '%if llvm-23 %{ s/"r,r"/"v,v"/ %}' > %t.sed
; DEFINE: %{vector} = %{attune} | sed -f %t.sed | %{llc} | FileCheck %s --check-prefix=VECTOR
; DEFINE: %{scalar} = %{assembly} | FileCheck %s --check-prefix=SCALAR
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900
; RUN: %{vector}
; REDEFINE: %{target} = %{amdgpu}
; RUN: %{vector}
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{vector}
; REDEFINE: %{target} = %{amdgpu} -mattr=+enable-flat-scratch,-enable-flat-scratch
; RUN: %{vector}

; REDEFINE: %{target} = %{amdgpu} -mattr=+enable-flat-scratch
; RUN: %{scalar}
; REDEFINE: %{target} = %{gfx942}
; RUN: %{scalar}
; REDEFINE: %{target} = -mtriple=amdgcn-amd-amdhsa -mcpu=gfx9-4-generic
; RUN: %{scalar}
; REDEFINE: %{target} = %{gfx1100}
; RUN: %{scalar}
; REDEFINE: %{target} = %{gfx1200}
; RUN: %{scalar}

; The chip may be named only later.
; RUN: %opt -mtriple=amdgcn-amd-amdhsa -passes=attune -S %s | sed -f %t.sed | llc -mcpu=gfx90a \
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

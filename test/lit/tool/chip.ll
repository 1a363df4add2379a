; The flags name the chip of functions that have none, alone and in a pipeline, and the output says so.

; RUN: attune-opt -S %s -mcpu=gfx942 | FileCheck %s --check-prefix=INREG
; RUN: attune-opt -S %s -mcpu=gfx942 -O3 | FileCheck %s --check-prefix=INREG
; RUN: attune-opt -S %s -mcpu=gfx90a -mattr=+enable-flat-scratch -O3 | FileCheck %s --check-prefixes=INREG,FEATURE
; RUN: attune-opt -S %s -mcpu=gfx90a -O3 | FileCheck %s --implicit-check-not=inreg

; CHECK: "target-cpu"="gfx90a"
; INREG: @callee(i32 inreg %n)
; FEATURE: "target-features"="+enable-flat-scratch"

target triple = "amdgcn-amd-amdhsa"

@seen = addrspace(1) global i32 0

define internal void @callee(i32 %n) noinline {
  store volatile i32 %n, ptr addrspace(1) @seen
  ret void
}

define amdgpu_kernel void @kernel(i32 %n) {
  call void @callee(i32 %n)
  ret void
}

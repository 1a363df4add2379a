; LLVM counts an amdgpu_gfx function as an entry point, but code may call it
; with any pointer.

; RUN: %opt -mtriple=amdgcn-amd-amdpal -passes=attune -S %s | FileCheck %s

define amdgpu_gfx void @f(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; Compute code beside it is still optimized.
define amdgpu_kernel void @kernel(ptr %p) {
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %p
  ret void
}

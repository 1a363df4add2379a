; RUN: %check-case %s %opt -passes=attune

; Only AMDGPU passes inreg parameters in scalar registers.
; A uniform parameter on NVPTX is left unmarked.
; EXPECT: kept

; CHECK-NOT: (i32 {{[^%]*}}inreg

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define ptx_kernel void @kernel(i32 %u) {
  call void @sink(i32 %u)
  ret void
}

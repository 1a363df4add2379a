; RUN: %check-case %s %opt -passes=attune

; Twenty uniform words are forwarded through a call, more than the scalar argument
; registers hold; llc 22 fails if all are inreg. The output compiles: only some are marked.
; EXPECT: any

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global <4 x i32> zeroinitializer

define internal void @sink(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32> %e) noinline {
  store volatile <4 x i32> %a, ptr addrspace(1) @result
  store volatile <4 x i32> %b, ptr addrspace(1) @result
  store volatile <4 x i32> %c, ptr addrspace(1) @result
  store volatile <4 x i32> %d, ptr addrspace(1) @result
  store volatile <4 x i32> %e, ptr addrspace(1) @result
  ret void
}

define internal void @middle(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32> %e) noinline {
  call void @sink(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32> %e)
  store volatile i32 0, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32> %e) {
  call void @middle(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32> %e)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; inreg changes the calling convention, and other modules may call this function.
; The exported symbol keeps its parameter, which is not known to be uniform.
; EXPECT: kept

; CHECK: define void @exported(i32 {{(noundef )?}}%

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define void @exported(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  call void @exported(i32 %u)
  ret void
}

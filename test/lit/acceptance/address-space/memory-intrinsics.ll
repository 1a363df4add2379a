; RUN: %check-case %s %opt -passes=attune

; Each pointer operand of a memory intrinsic has its own space and its own name suffix.
; The copy goes from LDS to global memory, and the fill is on LDS.
; EXPECT: optimized

; CHECK: call void @llvm.memcpy.p1.p3.
; CHECK: call void @llvm.memset.p3.
; CHECK: call void @llvm.memmove.p3.p3.

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %to, ptr %from, i64 %n) noinline {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %n, i1 false)
  call void @llvm.memset.p0.i64(ptr %from, i8 0, i64 4, i1 false)
  %next = getelementptr inbounds i8, ptr %from, i64 4
  call void @llvm.memmove.p0.p0.i64(ptr %next, ptr %from, i64 %n, i1 false)
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %g, ptr addrspace(3) %l, i64 %n) {
  %gf = addrspacecast ptr addrspace(1) %g to ptr
  %lf = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %gf, ptr %lf, i64 %n)
  ret void
}

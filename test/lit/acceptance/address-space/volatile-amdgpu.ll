; RUN: %check-case %s %opt -passes=attune

; A volatile access keeps its address space unless the target says otherwise, and
; AMDGPU does not. The store and the memset stay flat.
; EXPECT: kept

; CHECK: store volatile i32 901, ptr {{%|addrspacecast}}
; CHECK: call void @llvm.memset.p0.

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p) noinline {
  store volatile i32 901, ptr %p
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %f)
  ret void
}

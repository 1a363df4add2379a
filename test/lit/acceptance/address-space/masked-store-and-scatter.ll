; RUN: %check-case %s %opt -passes=attune

; A masked store and a scatter whose vector of addresses comes from one global base.
; Both use addrspace(1).
; EXPECT: optimized

; CHECK: call void @llvm.masked.store.v2i32.p1(
; CHECK: call void @llvm.masked.scatter.v2i32.v2p1(

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p, <2 x i64> %index, <2 x i1> %mask) noinline {
  call void @llvm.masked.store.v2i32.p0(<2 x i32> splat (i32 701), ptr %p, i32 4, <2 x i1> %mask)
  %all = getelementptr inbounds i32, ptr %p, <2 x i64> %index
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> splat (i32 702), <2 x ptr> %all, i32 4, <2 x i1> %mask)
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %g, <2 x i64> %index, <2 x i32> %enable) {
  %mask = icmp ne <2 x i32> %enable, zeroinitializer
  %f = addrspacecast ptr addrspace(1) %g to ptr
  call void @callee(ptr %f, <2 x i64> %index, <2 x i1> %mask)
  ret void
}

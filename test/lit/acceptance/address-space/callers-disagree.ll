; RUN: %check-case %s %opt -passes=attune

; One caller passes LDS and one passes global memory, so the callee needs two versions.
; There is one store per space and no flat one.
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr %
; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 701, ptr addrspace(1)
; CHECK-NOT: store i32 701, ptr %

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %gf = addrspacecast ptr addrspace(1) %g to ptr
  %lf = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %gf)
  call void @callee(ptr %lf)
  ret void
}

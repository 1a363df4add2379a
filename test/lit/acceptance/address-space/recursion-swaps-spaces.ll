; RUN: %check-case %s %opt -passes=attune

; Each recursive call swaps an LDS and a global pointer, so neither parameter has one
; space. Cloning must stop after two versions, one storing to each space.
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr %
; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 701, ptr addrspace(1)
; CHECK-NOT: store i32 701, ptr %

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %a, ptr %b, i32 %n) noinline {
  store i32 701, ptr %a
  %end = icmp eq i32 %n, 0
  br i1 %end, label %exit, label %step
step:
  %m = sub i32 %n, 1
  call void @callee(ptr %b, ptr %a, i32 %m)
  br label %exit
exit:
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %g, ptr addrspace(3) %l, i32 %n) {
  %gf = addrspacecast ptr addrspace(1) %g to ptr
  %lf = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %gf, ptr %lf, i32 %n)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; Three uniform and two divergent terms alternate. Sums made along the way are unknown to
; a stale analysis and must not pass for uniform. All three uniform terms combine first.
; EXPECT: optimized

; CHECK: [[PAIR:%[^ ]+]] = add i32 %u{{[123]}}, %u{{[123]}}
; CHECK: = add i32 {{(%u[123], )?}}[[PAIR]]{{(, %u[123])?$}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %u1, i32 %u2, i32 %u3) {
  %d1 = call i32 @llvm.amdgcn.workitem.id.x()
  %d2 = call i32 @llvm.amdgcn.workitem.id.y()
  %a = add i32 %u1, %d1
  %b = add i32 %a, %u2
  %c = add i32 %b, %d2
  %r = add i32 %c, %u3
  store i32 %r, ptr addrspace(1) %out
  ret void
}

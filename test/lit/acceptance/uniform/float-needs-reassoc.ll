; RUN: %check-case %s %opt -passes=attune

; Floating-point addition may be regrouped only if both operations allow it.
; In the first chain neither does, and in the second only the outer one does.
; EXPECT: kept

; CHECK-NOT: fadd {{.*}}float {{%u1, %u2|%u2, %u1}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare float @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, float %u1, float %u2) {
  %d = call float @lane_value()
  %t = fadd nnan ninf nsz contract float %d, %u1
  %r = fadd nnan ninf nsz contract float %t, %u2
  store volatile float %r, ptr addrspace(1) %out
  %e = call float @lane_value()
  %v = fadd float %e, %u1
  %w = fadd reassoc nsz float %v, %u2
  store volatile float %w, ptr addrspace(1) %out
  ret void
}

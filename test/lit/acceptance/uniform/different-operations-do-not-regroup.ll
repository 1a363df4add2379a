; RUN: %check-case %s %opt -passes=attune

; smax of umax, a saturating sum, and add of a plain or are not associative chains.
; No instruction combines the two uniform operands.
; EXPECT: kept

; CHECK-NOT: = {{.*(%u1, (i32 )?%u2|%u2, (i32 )?%u1)}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i32 @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %u1, i32 %u2) {
  %d = call i32 @lane_value()
  %a = call i32 @llvm.umax.i32(i32 %d, i32 %u1)
  %b = call i32 @llvm.smax.i32(i32 %a, i32 %u2)
  store volatile i32 %b, ptr addrspace(1) %out
  %c = call i32 @llvm.sadd.sat.i32(i32 %d, i32 %u1)
  %e = call i32 @llvm.sadd.sat.i32(i32 %c, i32 %u2)
  store volatile i32 %e, ptr addrspace(1) %out
  %f = or i32 %d, %u1
  %g = add i32 %f, %u2
  store volatile i32 %g, ptr addrspace(1) %out
  ret void
}

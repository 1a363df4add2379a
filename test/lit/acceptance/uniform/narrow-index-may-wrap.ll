; RUN: %check-case %s %opt -passes=attune

; A 32-bit sum without nsw is sign-extended into a 64-bit offset, once explicitly and
; once by the GEP itself. Neither index may be split into base + u and d.
; EXPECT: kept

; CHECK-NOT: {{sext i32 %u |getelementptr .*, i32 %u$}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i32 @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %base, i32 %u) {
  %d = call i32 @lane_value()
  %i = add i32 %d, %u
  %wide = sext i32 %i to i64
  %p = getelementptr inbounds i8, ptr addrspace(1) %base, i64 %wide
  store i8 1, ptr addrspace(1) %p
  %e = call i32 @lane_value()
  %j = add nuw i32 %e, %u
  %q = getelementptr inbounds i8, ptr addrspace(1) %base, i32 %j
  store i8 2, ptr addrspace(1) %q
  ret void
}

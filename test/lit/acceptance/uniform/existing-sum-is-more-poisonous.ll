; RUN: %check-case %s %opt -passes=attune

; u1 + u2 already exists with nsw, and its poison is discarded by a select. Reusing it as
; it stands would poison the result. Afterwards a sum of the two without nsw exists.
; EXPECT: optimized

; CHECK: = add i32 {{%u1, %u2|%u2, %u1}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i32 @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %u1, i32 %u2, i1 %small) {
  %sum = add nsw i32 %u1, %u2
  %safe = select i1 %small, i32 %sum, i32 0
  store volatile i32 %safe, ptr addrspace(1) %out
  %d = call i32 @lane_value()
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  store volatile i32 %r, ptr addrspace(1) %out
  ret void
}

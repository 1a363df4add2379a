; RUN: %check-case %s %opt -passes=attune

; base + d + u is in bounds, but base + u need not be when d and u differ in sign.
; The uniform offset is applied first and neither GEP is inbounds.
; EXPECT: optimized

; CHECK-NOT: getelementptr {{inbounds|nusw}}
; CHECK: = getelementptr i8, ptr addrspace(1) %base, i64 %u
; CHECK-NOT: getelementptr {{inbounds|nusw}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i64 @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %base, i64 %u) {
  %d = call i64 @lane_value()
  %p = getelementptr inbounds i8, ptr addrspace(1) %base, i64 %d
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 %u
  store i8 1, ptr addrspace(1) %q
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The address base + d exists already, and base + (d + u) is needed. It is that address plus u.
; EXPECT: optimized

; CHECK: getelementptr {{.*}}ptr %mine, i64

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare void @use(ptr)

define amdgpu_kernel void @kernel(ptr %base, i64 %u) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %d = zext i32 %lane to i64
  %mine = getelementptr float, ptr %base, i64 %d
  call void @use(ptr %mine)
  %index = add i64 %u, %d
  %further = getelementptr float, ptr %base, i64 %index
  call void @use(ptr %further)
  ret void
}

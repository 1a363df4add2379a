; Where base + d exists, base + (d + u) is that address plus u.

; RUN: %opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=attune -S %s | FileCheck %s

declare void @use(ptr)

; CHECK-LABEL: @accessed(
; CHECK: %further = getelementptr float, ptr addrspace(1) %mine, i32 %u
define amdgpu_kernel void @accessed(ptr addrspace(1) %base, i32 %u, ptr addrspace(1) %indices) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %indices, i32 %lane
  %d = load i32, ptr addrspace(1) %at
  %wide = sext i32 %d to i64
  %mine = getelementptr inbounds float, ptr addrspace(1) %base, i64 %wide
  %x = load float, ptr addrspace(1) %mine
  %sum = add nsw i32 %d, %u
  %index = sext i32 %sum to i64
  %further = getelementptr inbounds float, ptr addrspace(1) %base, i64 %index
  store float %x, ptr addrspace(1) %further
  ret void
}

; It may be out of bounds, and so poison, where the other is not.
; CHECK-LABEL: @may_be_poison(
; CHECK-NOT: getelementptr {{.*}} %mine,
define amdgpu_kernel void @may_be_poison(ptr %base, i64 %u) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %d = zext i32 %lane to i64
  %mine = getelementptr inbounds float, ptr %base, i64 %d
  call void @use(ptr %mine)
  %index = add i64 %u, %d
  %further = getelementptr inbounds float, ptr %base, i64 %index
  call void @use(ptr %further)
  ret void
}

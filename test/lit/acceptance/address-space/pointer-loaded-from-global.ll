; RUN: %check-case %s %opt -passes=attune

; Where a pointer is kept says nothing about where it points: unknown code may have put
; an LDS address into this global slot. The store stays flat.
; EXPECT: kept

; CHECK: store i32 901, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare void @unknown(ptr addrspace(1))

define amdgpu_kernel void @kernel(ptr addrspace(1) %slot) {
  call void @unknown(ptr addrspace(1) %slot)
  %p = load ptr, ptr addrspace(1) %slot
  store i32 901, ptr %p
  ret void
}

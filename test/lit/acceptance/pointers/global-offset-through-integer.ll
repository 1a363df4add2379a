; RUN: %check-case %s %opt -passes=attune

; A front end adds a byte offset to a kernel's buffer as an integer, then calls a helper.
; The store uses addrspace(1).
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(1)

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr %buffer, i32 %offset) {
  %address = ptrtoint ptr %buffer to i64
  %wide = zext i32 %offset to i64
  %sum = add nuw i64 %address, %wide
  %p = inttoptr i64 %sum to ptr
  call void @callee(ptr %p)
  ret void
}

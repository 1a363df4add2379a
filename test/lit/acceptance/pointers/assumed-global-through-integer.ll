; RUN: %check-case %s %opt -passes=attune

; A pointer assumed neither shared nor private makes an unchanged trip through an integer.
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(1)

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @exported(ptr %p) {
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %private = call i1 @llvm.amdgcn.is.private(ptr %p)
  %not.shared = xor i1 %shared, true
  %not.private = xor i1 %private, true
  %global = and i1 %not.private, %not.shared
  call void @llvm.assume(i1 %global)
  %address = ptrtoint ptr %p to i64
  %q = inttoptr i64 %address to ptr
  store i32 701, ptr %q
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; An assumption that the pointer is LDS holds only where it dominates.
; The store below it uses addrspace(3); the one on the other path stays flat.
; EXPECT: optimized

; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 901, ptr %

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @function(ptr %p, i1 %c) {
  br i1 %c, label %known, label %other
known:
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  call void @llvm.assume(i1 %shared)
  %q = getelementptr inbounds i32, ptr %p, i64 1
  store i32 701, ptr %q
  ret void
other:
  store i32 901, ptr %p
  ret void
}

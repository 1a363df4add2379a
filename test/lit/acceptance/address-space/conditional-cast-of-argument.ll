; RUN: %check-case %s %opt -passes=attune

; The argument is cast to LDS only when the caller says it is LDS.
; On the other path it can point anywhere, so that store stays flat.
; EXPECT: kept

; CHECK: store i32 901, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @function(ptr %p, i1 %is.lds) {
  br i1 %is.lds, label %lds, label %other
lds:
  %l = addrspacecast ptr %p to ptr addrspace(3)
  store i32 1, ptr addrspace(3) %l
  ret void
other:
  store i32 901, ptr %p
  ret void
}

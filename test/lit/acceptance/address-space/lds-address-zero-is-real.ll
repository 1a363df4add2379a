; RUN: %check-case %s %opt -passes=attune

; LDS address 0 cast to flat is an ordinary non-null pointer, not a neutral input.
; Merged with a global pointer it must not give a global-only store.
; EXPECT: kept

; CHECK: store i32 901, ptr {{%|addrspacecast|addrspace\(3\)}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @function(ptr addrspace(1) %g, i1 %c) {
  %gf = addrspacecast ptr addrspace(1) %g to ptr
  %p = select i1 %c, ptr %gf, ptr addrspacecast (ptr addrspace(3) null to ptr)
  store i32 901, ptr %p
  ret void
}

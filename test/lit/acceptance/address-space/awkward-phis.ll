; RUN: %check-case %s %opt -passes=attune

; A phi has two edges from one switch and one from dead code with a self-referring GEP.
; New casts keep the module valid, the analysis ends, and the store uses addrspace(3).
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(3)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p, i32 %k) noinline {
entry:
  switch i32 %k, label %other [ i32 0, label %join
                                i32 1, label %join ]
other:
  %q = getelementptr inbounds i32, ptr %p, i64 1
  br label %join
dead:
  %self = getelementptr i8, ptr %self, i64 4
  br label %join
join:
  %r = phi ptr [ %p, %entry ], [ %p, %entry ], [ %q, %other ], [ %self, %dead ]
  %n = phi i32 [ 0, %entry ], [ 0, %entry ], [ 1, %other ], [ 2, %dead ]
  store i32 701, ptr %r
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(3) %l, i32 %k) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %f, i32 %k)
  ret void
}

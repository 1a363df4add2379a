; RUN: %check-case %s %opt -passes=attune

; An LDS pointer is passed down two internal calls with an offset added on the way.
; The store uses addrspace(3).
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(3)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@lds = internal addrspace(3) global [64 x i32] poison

define internal void @leaf(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define internal void @middle(ptr %p, i64 %i) noinline {
  %q = getelementptr inbounds i32, ptr %p, i64 %i
  call void @leaf(ptr %q)
  ret void
}

define amdgpu_kernel void @kernel(i64 %i) {
  call void @middle(ptr addrspacecast (ptr addrspace(3) @lds to ptr), i64 %i)
  ret void
}

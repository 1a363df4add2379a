; RUN: %check-case %s %opt -passes=attune

; A select picks one of two internal functions whose addresses go nowhere else, and both get LDS.
; Their stores use addrspace(3).
; EXPECT: optimized

; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 702, ptr addrspace(3)

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@lds = internal addrspace(3) global [64 x i32] poison

define internal void @first(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define internal void @second(ptr %p) noinline {
  store i32 702, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(i1 %which) {
  %f = select i1 %which, ptr @first, ptr @second
  call void %f(ptr addrspacecast (ptr addrspace(3) @lds to ptr))
  ret void
}

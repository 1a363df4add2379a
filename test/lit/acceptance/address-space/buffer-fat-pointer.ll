; RUN: %check-case %s %opt -passes=attune

; A cast from a buffer resource to a fat pointer is not a cast to the flat space.
; The store stays in addrspace(7); a resource cannot be dereferenced.
; EXPECT: kept

; CHECK: store i32 901, ptr addrspace(7)

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr addrspace(7) %p) noinline {
  %q = getelementptr i32, ptr addrspace(7) %p, i32 1
  store i32 901, ptr addrspace(7) %q
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(8) %resource) {
  %fat = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  call void @callee(ptr addrspace(7) %fat)
  ret void
}

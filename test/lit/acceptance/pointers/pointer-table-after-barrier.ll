; RUN: %check-case %s %opt -passes=attune

; A helper loads a row pointer from the kernel's table after a barrier. The launch stores only a float,
; and has no shared or private address in generic form. Both accesses use addrspace(1), as stock LLVM
; makes them when the same code is in the kernel.
; EXPECT: optimized

; CHECK: store float 7.010000e+02, ptr addrspace(1)

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr addrspace(1) %rows, i32 %i) noinline {
  %at = getelementptr inbounds ptr, ptr addrspace(1) %rows, i32 %i
  %row = load ptr, ptr addrspace(1) %at
  store float 701.0, ptr %row
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) readonly %rows) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.amdgcn.s.barrier()
  call void @callee(ptr addrspace(1) %rows, i32 %i)
  ret void
}

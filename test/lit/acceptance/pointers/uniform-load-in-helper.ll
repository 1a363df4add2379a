; RUN: %check-case %s %opt -passes=attune

; A helper reads one word of a kernel's const restrict buffer at a uniform address. In the kernel it would
; be a scalar load. In the helper that needs !invariant.load, !amdgpu.noclobber or the constant space.
; EXPECT: optimized

; CHECK: load i32, ptr {{addrspace\(4\)|addrspace\(1\).*(!invariant.load|!amdgpu.noclobber)}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal i32 @callee(ptr %table, i32 %row) noinline "target-cpu"="gfx942" {
  %at = getelementptr inbounds i32, ptr %table, i32 %row
  %x = load i32, ptr %at
  ret i32 %x
}

define amdgpu_kernel void @kernel(ptr noalias readonly %table, ptr addrspace(1) noalias %out) "target-cpu"="gfx942" {
  %row = call i32 @llvm.amdgcn.workgroup.id.x()
  %x = call i32 @callee(ptr %table, i32 %row)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

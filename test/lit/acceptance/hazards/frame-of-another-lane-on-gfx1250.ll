; RUN: %check-case %s %opt -passes=attune

; On gfx1250 a flat address names one lane's scratch, and other lanes may use it. A cast to
; private would drop the lane, so a pointer that came through shared memory stays flat.
; EXPECT: kept

; CHECK: %v = load i32, ptr %

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@box = internal addrspace(3) global ptr poison

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) "target-cpu"="gfx1250" "amdgpu-flat-work-group-size"="32,32" {
entry:
  %mine = alloca i32, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %lane, ptr addrspace(5) %mine
  %first = icmp eq i32 %lane, 0
  br i1 %first, label %publish, label %read
publish:
  %flat = addrspacecast ptr addrspace(5) %mine to ptr
  store ptr %flat, ptr addrspace(3) @box
  br label %read
read:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.wave.barrier()
  fence syncscope("workgroup") acquire
  %theirs = load ptr, ptr addrspace(3) @box
  %v = load i32, ptr %theirs
  %at = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %lane
  store i32 %v, ptr addrspace(1) %at
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.wave.barrier()
  ret void
}

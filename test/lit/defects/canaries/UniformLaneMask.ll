; The mask differs by lane, and llc adds one lane's result times the number of lanes.

; XFAIL: !UniformLaneMask
; RUN: llc %{gfx942} < %s | FileCheck %s
; CHECK: s_bcnt1

define amdgpu_kernel void @kernel(ptr addrspace(1) %total) "amdgpu-flat-work-group-size"="256,256"
    !reqd_work_group_size !{i32 256, i32 1, i32 1} {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %id, 6
  %high = and i32 %id, %mask
  atomicrmw add ptr addrspace(1) %total, i32 %high syncscope("agent") monotonic
  ret void
}

; Each lane reads its own stack, and llc adds one lane's word times the number of lanes.

; XFAIL: !UniformMaskedLoad
; RUN: llc %{gfx942} < %s | FileCheck %s
; CHECK: s_bcnt1

define amdgpu_kernel void @kernel(ptr addrspace(1) %total, <2 x i1> %mask) {
  %slot = alloca <2 x i32>, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %lane, ptr addrspace(5) %slot
  %pair = call <2 x i32> @llvm.masked.load(ptr addrspace(5) %slot, i32 8, <2 x i1> %mask, <2 x i32> zeroinitializer)
  %first = extractelement <2 x i32> %pair, i64 0
  atomicrmw add ptr addrspace(1) %total, i32 %first syncscope("agent") monotonic
  ret void
}

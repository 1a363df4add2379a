; %score differs by lane, and llc adds one lane's times the number of lanes.

; XFAIL: !DivergentLoopExit
; RUN: llc %{gfx942} < %s | FileCheck %s
; CHECK: s_bcnt1

define amdgpu_kernel void @kernel(ptr addrspace(1) %total, i32 %bound) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i32 %i, %bound
  br i1 %hit, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %lane
  br i1 %last, label %done, label %loop
done:
  %score = phi i32 [ 5, %loop ], [ 0, %latch ]
  atomicrmw add ptr addrspace(1) %total, i32 %score syncscope("agent") monotonic
  ret void
}

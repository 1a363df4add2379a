; RUN: %check-case %s %opt -passes=attune

; Each lane searches up to its own limit, so %score differs by lane, also once %key is a
; uniform load. The atomic gets an operand that llc takes as divergent.
; EXPECT: kept

; CHECK-NOT: %key = load i32, ptr addrspace(1) {{(.|[[:space:]])*}}atomicrmw add ptr addrspace(1) %total, i32 %score {{[a-z]}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@keys = addrspace(1) externally_initialized global ptr null

define amdgpu_kernel void @kernel(ptr addrspace(1) %total) {
entry:
  %limit = call i32 @llvm.amdgcn.workitem.id.x()
  %base = load ptr, ptr addrspace(1) @keys
  br label %look
look:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %at = getelementptr inbounds i32, ptr %base, i32 %i
  %key = load i32, ptr %at
  %hit = icmp slt i32 %key, 0
  br i1 %hit, label %done, label %step
step:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %limit
  br i1 %last, label %done, label %look
done:
  %score = phi i32 [ 5, %look ], [ 0, %step ]
  %old = atomicrmw add ptr addrspace(1) %total, i32 %score syncscope("agent") monotonic
  ret void
}

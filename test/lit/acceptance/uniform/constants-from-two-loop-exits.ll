; RUN: %check-case %s %opt -passes=attune

; Some lanes leave early by a divergent exit and the rest later by a uniform one.
; The phi of two constants records which, so the parameter is not inreg.
; EXPECT: kept

; CHECK-NOT: void @{{[^(]*}}(i32 {{[^%]*}}inreg

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(i32 %limit) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %spent = icmp uge i32 %i, %limit
  br i1 %spent, label %exit, label %latch
latch:
  %found = icmp eq i32 %i, %lane
  br i1 %found, label %exit, label %loop
exit:
  %why = phi i32 [ 0, %loop ], [ 1, %latch ]
  call void @sink(i32 %why)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The counter is uniform inside the loop, but lanes leave in different iterations.
; Its use after the loop is divergent, so the parameter is not inreg.
; EXPECT: kept

; CHECK-NOT: void @{{[^(]*}}(i32 {{[^%]*}}inreg

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel() {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %lane
  br i1 %more, label %loop, label %exit
exit:
  call void @sink(i32 %next)
  ret void
}

; A value that leaves a uniform inner loop stays uniform inside an outer loop that lanes leave apart.

; RUN: %{uniformity}

; CHECK: parameter 1 of @sink is uniform
define internal void @sink(i32 %x) noinline {
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
entry:
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %sum, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 1, %outer ], [ %next, %inner ]
  %next = add i32 %j, 1
  %again = icmp ult i32 %next, %u
  br i1 %again, label %inner, label %latch
latch:
  %sum = add i32 %i, %j
  call void @sink(i32 %sum)
  %more = icmp ult i32 %sum, %d
  br i1 %more, label %outer, label %end
end:
  ret void
}

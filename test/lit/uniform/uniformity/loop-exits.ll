; A value that is uniform in a loop is so after it only if all lanes leave together.

; RUN: %{uniformity}

; CHECK: parameter 1 of @inside is uniform
define internal void @inside(i32 %i) {
  ret void
}

; CHECK: result of @together is uniform
define i32 @together(i32 inreg %u) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %end
end:
  ret i32 %i
}

; CHECK: result of @one_by_one is divergent: it depends on a value from a loop that lanes leave at different times
define i32 @one_by_one(i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @inside(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %d
  br i1 %more, label %loop, label %end
end:
  ret i32 %i
}

; CHECK: result of @first_lane is divergent: it depends on a value from a loop
define i32 @first_lane(i32 %d) {
  br label %loop
loop:
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %d)
  %mine = icmp eq i32 %first, %d
  br i1 %mine, label %end, label %loop
end:
  ret i32 %first
}

; CHECK: result of @two_exits is divergent
define i32 @two_exits(i32 inreg %u, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %found = icmp eq i32 %i, %d
  br i1 %found, label %end, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %end
end:
  %x = phi i32 [ 1, %loop ], [ 2, %latch ]
  ret i32 %x
}

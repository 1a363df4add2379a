; A jump out of two loops into the header of a third leaves both. LLVM compares only depths, and misses the outer one.

; RUN: %{uniformity}

; CHECK: result of @f is divergent
define i32 @f(i1 inreg %u, i32 %d) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %inner
inner:
  %found = icmp eq i32 %i, %d
  br i1 %found, label %after, label %step
step:
  br i1 %u, label %inner, label %latch
latch:
  %next = add i32 %i, 1
  br label %outer
after:
  br i1 %u, label %after, label %end
end:
  ret i32 %i
}

; Lanes leave one by one if only some of them reach an exit's test, although the test is uniform.
; LLVM's analysis misses that where the arms meet again in the loop.

; RUN: %{uniformity}

; CHECK: result of @some_lanes is divergent
define i32 @some_lanes(i32 inreg %u, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %early = icmp ult i32 %i, %d
  br i1 %early, label %join, label %test
test:
  %leave = icmp ugt i32 %i, %u
  br i1 %leave, label %end, label %join
join:
  br label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %next, 100
  br i1 %last, label %end, label %loop
end:
  ret i32 %i
}

; CHECK: result of @all_lanes is uniform
define i32 @all_lanes(i32 inreg %u, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %join ]
  %early = icmp ult i32 %i, %d
  br i1 %early, label %join, label %detour
detour:
  br label %join
join:
  %next = add i32 %i, 1
  %leave = icmp ugt i32 %i, %u
  br i1 %leave, label %end, label %loop
end:
  ret i32 %i
}

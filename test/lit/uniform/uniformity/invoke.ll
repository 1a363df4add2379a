; LLVM's analysis takes an invoke for a branch, and forgets that its value is divergent.

; RUN: %{uniformity}

declare i1 @test()
declare i32 @personality(...)

; CHECK: result of @branch_on_it is divergent
define i32 @branch_on_it() personality ptr @personality {
  %d = invoke i1 @test() to label %next unwind label %pad
next:
  br i1 %d, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %next ], [ 2, %then ]
  ret i32 %x
pad:
  %caught = landingpad i32 cleanup
  unreachable
}

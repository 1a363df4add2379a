; An undefined value may be another in each lane, and the first lane's would then win.

; RUN: %{uniformity}

; CHECK: result of @one_arm is divergent
define i32 @one_arm(i1 %d, i32 inreg %u) {
entry:
  br i1 %d, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ poison, %entry ], [ %u, %then ]
  ret i32 %x
}

; CHECK: result of @frozen is divergent: it depends on a value that may be undefined in some lanes
define i32 @frozen(i32 inreg %u) {
  %x = freeze i32 %u
  ret i32 %x
}

; CHECK: result of @frozen_for_nothing is uniform
define i32 @frozen_for_nothing(i32 inreg noundef %u) {
  %x = freeze i32 %u
  ret i32 %x
}

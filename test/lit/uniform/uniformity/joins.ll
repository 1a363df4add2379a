; A phi is uniform if all lanes come the same way. That may rest on the callers, or on a callee.

; RUN: %{uniformity}

; CHECK: result of @uniform is uniform
define internal i32 @uniform(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

; CHECK: result of @divergent is divergent: it depends on a phi that lanes reach by different paths
define internal i32 @divergent(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

; CHECK: result of @on_uniform_result is uniform
define i32 @on_uniform_result(i1 inreg %u) {
entry:
  %n = call i32 @uniform(i1 %u)
  switch i32 %n, label %join [ i32 1, label %then ]
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

; CHECK: result of @on_divergent_result is divergent
define i32 @on_divergent_result(i1 %d) {
entry:
  %n = call i32 @divergent(i1 %d)
  switch i32 %n, label %join [ i32 1, label %then ]
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

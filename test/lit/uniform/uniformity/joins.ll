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

; A divergent branch that has rejoined decides nothing.
; CHECK: result of @rejoined is uniform
define i32 @rejoined(i1 inreg %u, i1 %d) {
entry:
  br i1 %u, label %fork, label %join
fork:
  br i1 %d, label %side, label %done
side:
  br label %done
done:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %done ]
  ret i32 %x
}

; Both exits of the loop are uniform, but only some lanes come to the early one.
; CHECK: result of @by_way_out is divergent
define i32 @by_way_out(i32 inreg %u, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %skips = icmp ult i32 %i, %d
  br i1 %skips, label %latch, label %test
test:
  %found = icmp ugt i32 %i, 3
  br i1 %found, label %early, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %late
early:
  br label %join
late:
  br label %join
join:
  %x = phi i32 [ 1, %early ], [ 2, %late ]
  ret i32 %x
}

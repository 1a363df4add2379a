; What depends only on itself and on uniform values is uniform. One divergent step spoils a cycle.

; RUN: %{uniformity}

; CHECK:      parameter 1 of @factorial is uniform
; CHECK-NEXT: result of @factorial is uniform
define internal i32 @factorial(i32 %n) {
entry:
  %last = icmp eq i32 %n, 0
  br i1 %last, label %end, label %more
more:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less)
  %product = mul i32 %n, %rest
  br label %end
end:
  %r = phi i32 [ 1, %entry ], [ %product, %more ]
  ret i32 %r
}

; CHECK:      parameter 1 of @ping is uniform
; CHECK-NEXT: parameter 2 of @ping is divergent
; CHECK-NEXT: parameter 3 of @ping is divergent
define internal void @ping(i32 %stays, i32 %a, i32 %b) {
  call void @pong(i32 %stays, i32 %b, i32 %a)
  ret void
}

define internal void @pong(i32 %stays, i32 %a, i32 %b) {
  call void @ping(i32 %stays, i32 %a, i32 %b)
  ret void
}

define i32 @caller(i32 inreg %u, i32 %d) {
  call void @ping(i32 %u, i32 %u, i32 %d)
  %r = call i32 @factorial(i32 %u)
  ret i32 %r
}

; A value that no analysis has seen is divergent.

; RUN: %{uniformity}

; CHECK: result of @f is divergent: it depends on code that never runs
define i32 @f(i32 inreg %u) {
  ret i32 0
never:
  %x = add i32 %x, %u
  ret i32 %x
}

; On a target without divergence, the stage does nothing and has nothing to say.

; REDEFINE: %{target} = -mtriple=x86_64-unknown-linux-gnu
; RUN: %{unchanged}
; RUN: %{remarks} | not grep -E 'Regrouped|InReg|Divergent'
; RUN: %{opt} -passes='print<attune>' -disable-output 2>&1 | not grep -E 'uniform|divergent'

define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

define i32 @caller(i32 %d) {
  %r = call i32 @callee(i32 %d, i32 1, i32 2)
  ret i32 %r
}

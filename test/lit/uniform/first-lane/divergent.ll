; One divergent caller forbids a copy that would pay.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

; CHECK: DivergentParameter: parameter 2 of `callee`
define internal i32 @callee(i32 %d, i32 %n) noinline {
  %square = mul i32 %n, %n
  %half = lshr i32 %square, 1
  %x = xor i32 %half, %d
  ret i32 %x
}

define i32 @caller(i32 %d) {
  %x = call i32 @callee(i32 %d, i32 7)
  %y = call i32 @callee(i32 %x, i32 %d)
  ret i32 %y
}

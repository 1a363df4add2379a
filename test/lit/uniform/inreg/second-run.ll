; A second run finds nothing to add.

; RUN: %{attune} | sed 1d > %t.once.ll
; RUN: %opt %{target} -S -passes=attune %t.once.ll -o %t.twice.ll
; RUN: FileCheck %s --input-file=%t.twice.ll
; RUN: %opt %{target} -S %t.once.ll | diff - %t.twice.ll

; CHECK: define internal i32 @callee(i32 %d, i32 inreg %u1, i32 inreg %u2)
define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) {
  %t = mul i32 %d, %u1
  %r = mul i32 %t, %u2
  ret i32 %r
}

define i32 @caller(i32 %d, i32 inreg %u) {
  %r = call i32 @callee(i32 %d, i32 %u, i32 %u)
  ret i32 %r
}

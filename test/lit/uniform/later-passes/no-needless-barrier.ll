; A call without a result is never sunk, and one with constant operands may be.

; RUN: %{attune} | FileCheck %s --implicit-check-not=wave.barrier

; CHECK: define internal void @no_result(i32 inreg %u)
define internal void @no_result(i32 %u) {
  %square = mul i32 %u, %u
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

; CHECK: define internal i32 @constant_operand(i32 inreg %u)
define internal i32 @constant_operand(i32 %u) {
  %square = mul i32 %u, %u
  %cube = mul i32 %square, %u
  ret i32 %cube
}

define i32 @caller(i32 inreg %u) {
  call void @no_result(i32 %u)
  %r = call i32 @constant_operand(i32 5)
  ret i32 %r
}

; Different operations, and those that are not associative, make no chain.

; RUN: %{unchanged}

define i32 @add_then_mul(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = mul i32 %t, %u2
  ret i32 %r
}

define i32 @overlapping_or_then_add(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

define i32 @min_then_max(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.smin.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.smax.i32(i32 %t, i32 %u2)
  ret i32 %r
}

define i32 @signed_then_unsigned(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.smin.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.umin.i32(i32 %t, i32 %u2)
  ret i32 %r
}

define i32 @division(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = udiv i32 %d, %u1
  %r = udiv i32 %t, %u2
  ret i32 %r
}

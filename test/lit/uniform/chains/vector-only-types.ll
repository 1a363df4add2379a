; What the scalar unit cannot compute stays as it is.

; RUN: %{unchanged}

define i1 @bit(i1 %d, i1 inreg %u1, i1 inreg %u2) {
  %t = xor i1 %d, %u1
  %r = xor i1 %t, %u2
  ret i1 %r
}

define i128 @wide(i128 %d, i128 inreg %u1, i128 inreg %u2) {
  %t = add i128 %d, %u1
  %r = add i128 %t, %u2
  ret i128 %r
}

define <2 x i16> @packed(<2 x i16> %d, <2 x i16> inreg %u1, <2 x i16> inreg %u2) {
  %t = add <2 x i16> %d, %u1
  %r = add <2 x i16> %t, %u2
  ret <2 x i16> %r
}

define i64 @long_minimum(i64 %d, i64 inreg %u1, i64 inreg %u2) {
  %t = call i64 @llvm.smin.i64(i64 %d, i64 %u1)
  %r = call i64 @llvm.smin.i64(i64 %t, i64 %u2)
  ret i64 %r
}

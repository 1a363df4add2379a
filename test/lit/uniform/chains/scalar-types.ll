; The scalar unit takes integers of 8 to 64 bits, and vectors of whole words.

; RUN: %{check}

; CHECK-LABEL: @short(
; CHECK-NEXT: [[G:%.*]] = add i16 %u1, %u2
; CHECK-NEXT: %r = add i16 %d, [[G]]
; CHECK-NEXT: ret
define i16 @short(i16 %d, i16 inreg %u1, i16 inreg %u2) {
  %t = add i16 %d, %u1
  %r = add i16 %t, %u2
  ret i16 %r
}

; CHECK-LABEL: @long(
; CHECK-NEXT: [[G:%.*]] = add i64 %u1, %u2
; CHECK-NEXT: %r = add i64 %d, [[G]]
; CHECK-NEXT: ret
define i64 @long(i64 %d, i64 inreg %u1, i64 inreg %u2) {
  %t = add i64 %d, %u1
  %r = add i64 %t, %u2
  ret i64 %r
}

; CHECK-LABEL: @words(
; CHECK-NEXT: [[G:%.*]] = add <2 x i32> %u1, %u2
; CHECK-NEXT: %r = add <2 x i32> %d, [[G]]
; CHECK-NEXT: ret
define <2 x i32> @words(<2 x i32> %d, <2 x i32> inreg %u1, <2 x i32> inreg %u2) {
  %t = add <2 x i32> %d, %u1
  %r = add <2 x i32> %t, %u2
  ret <2 x i32> %r
}

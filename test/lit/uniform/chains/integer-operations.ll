; The uniform terms of each associative integer operator are combined first.

; RUN: %{check}

; CHECK-LABEL: @add(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
; CHECK-NEXT: ret
define i32 @add(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @mul(
; CHECK-NEXT: [[G:%.*]] = mul i32 %u1, %u2
; CHECK-NEXT: %r = mul i32 %d, [[G]]
; CHECK-NEXT: ret
define i32 @mul(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = mul i32 %d, %u1
  %r = mul i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @and(
; CHECK-NEXT: [[G:%.*]] = and i32 %u1, %u2
; CHECK-NEXT: %r = and i32 %d, [[G]]
; CHECK-NEXT: ret
define i32 @and(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = and i32 %d, %u1
  %r = and i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @or(
; CHECK-NEXT: [[G:%.*]] = or i32 %u1, %u2
; CHECK-NEXT: %r = or i32 %d, [[G]]
; CHECK-NEXT: ret
define i32 @or(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = or i32 %d, %u1
  %r = or i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @xor(
; CHECK-NEXT: [[G:%.*]] = xor i32 %u1, %u2
; CHECK-NEXT: %r = xor i32 %d, [[G]]
; CHECK-NEXT: ret
define i32 @xor(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = xor i32 %d, %u1
  %r = xor i32 %t, %u2
  ret i32 %r
}

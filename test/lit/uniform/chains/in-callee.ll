; Parameters are uniform terms if every caller makes them so.

; RUN: %{check}

; CHECK-LABEL: define internal i32 @uniform(
; CHECK:      [[G:%.*]] = mul i32 %u1, %u2
; CHECK-NEXT: %r = mul i32 %d, [[G]]
define internal i32 @uniform(i32 %d, i32 %u1, i32 %u2) {
  %t = mul i32 %d, %u1
  %r = mul i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @divergent(
; CHECK:      %t = mul i32 %d1, %u
; CHECK-NEXT: %r = mul i32 %t, %d2
define internal i32 @divergent(i32 %d1, i32 %u, i32 %d2) {
  %t = mul i32 %d1, %u
  %r = mul i32 %t, %d2
  ret i32 %r
}

define i32 @caller(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %a = call i32 @uniform(i32 %d, i32 %u1, i32 %u2)
  %b = call i32 @divergent(i32 %a, i32 %u1, i32 %u2)
  %c = call i32 @divergent(i32 %b, i32 %u1, i32 %d)
  ret i32 %c
}

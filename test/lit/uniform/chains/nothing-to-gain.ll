; A chain stays unless two uniform terms, not both constant, are added to something divergent.

; RUN: %{unchanged}

define i32 @one_uniform(i32 %d1, i32 %d2, i32 inreg %u) {
  %t = add i32 %d1, %u
  %r = add i32 %t, %d2
  ret i32 %r
}

define i32 @all_uniform(i32 inreg %u1, i32 inreg %u2, i32 inreg %u3) {
  %t = add i32 %u1, %u2
  %r = add i32 %t, %u3
  ret i32 %r
}

define i32 @grouped(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = add nsw i32 %u1, %u2
  %r = add nsw i32 %t, %d
  ret i32 %r
}

define i32 @constants(i32 %d) {
  %t = add i32 %d, 1
  %r = add i32 %t, 2
  ret i32 %r
}

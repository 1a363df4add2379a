; A result is uniform only if no divergent branch chooses between different returned values.

; RUN: %{uniformity}

; CHECK: result of @uniform_choice is uniform
define i32 @uniform_choice(i1 inreg %u) {
  br i1 %u, label %a, label %b
a:
  ret i32 1
b:
  ret i32 2
}

; CHECK: result of @divergent_choice is divergent: it depends on a divergent choice between returns
define i32 @divergent_choice(i1 %d) {
  br i1 %d, label %a, label %b
a:
  ret i32 1
b:
  ret i32 2
}

; CHECK: result of @same_value is uniform
define i32 @same_value(i1 %d, i32 inreg %u) {
  br i1 %d, label %a, label %b
a:
  ret i32 %u
b:
  ret i32 %u
}

; CHECK: result of @met_again is uniform
define i32 @met_again(i1 %d, i1 inreg %u) {
  br i1 %d, label %detour, label %join
detour:
  br label %join
join:
  br i1 %u, label %a, label %b
a:
  ret i32 1
b:
  ret i32 2
}

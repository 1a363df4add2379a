; A call is uniform if its callee is sure to run, and returns something uniform.

; RUN: %{uniformity}

declare i32 @declared() memory(none)

define weak i32 @replaceable() {
  ret i32 1
}

define internal i32 @first(i32 %u, i32 %d) {
  ret i32 %u
}

; CHECK: result of @ignores_operand is uniform
define i32 @ignores_operand(i32 inreg %u, i32 %d) {
  %r = call i32 @first(i32 %u, i32 %d)
  ret i32 %r
}

; CHECK: result of @calls_declared is divergent: it depends on `declared`, whose body is not known for sure,
define i32 @calls_declared() {
  %r = call i32 @declared()
  ret i32 %r
}

; CHECK: result of @calls_replaceable is divergent: it depends on `replaceable`, whose body
define i32 @calls_replaceable() {
  %r = call i32 @replaceable()
  ret i32 %r
}

; CHECK: result of @calls_pointer is divergent: it depends on an indirect call or inline assembly
define i32 @calls_pointer(ptr inreg %f) {
  %r = call i32 %f()
  ret i32 %r
}

; CHECK: result of @assembly is divergent: it depends on an indirect call or inline assembly
define i32 @assembly() {
  %r = call i32 asm "v_mbcnt_lo_u32_b32 $0, -1, 0", "=v"()
  ret i32 %r
}

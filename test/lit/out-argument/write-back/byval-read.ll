; A byval operand is read at the call, even if the callee touches no memory. A
; store that it may see cannot wait for the return.

; RUN: %{check-x86}

@cell = global i32 0

define internal i32 @get(ptr byval(i32) %copy) memory(none) nounwind willreturn nosync {
  %r = load i32, ptr %copy
  ret i32 %r
}

define internal i32 @f(ptr %out, ptr %in) {
  store i32 7, ptr %out
  %r = call i32 @get(ptr byval(i32) %in)
  ret i32 %r
}

; The first call is converted. In the second, `get` reads what `f` has stored.
; CHECK-LABEL: @main(
; CHECK: call { i32, i32 } @f.attune(ptr @cell)
; CHECK: %got = call i32 @f(ptr @cell, ptr @cell)
define i32 @main() {
  %v = alloca i32
  call i32 @f(ptr %v, ptr @cell)
  %got = call i32 @f(ptr @cell, ptr @cell)
  %bad = icmp ne i32 %got, 7
  %status = zext i1 %bad to i32
  ret i32 %status
}

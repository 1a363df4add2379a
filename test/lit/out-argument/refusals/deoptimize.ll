; llvm.experimental.deoptimize must return what its caller does.

; RUN: %{refused-x86}

declare i32 @llvm.experimental.deoptimize.i32(...)

; WHY: FixedSignature: parameter 1 of `f`
define internal i32 @f(ptr %out, i1 %c) {
  br i1 %c, label %slow, label %fast
slow:
  %r = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ]
  ret i32 %r
fast:
  store i32 1, ptr %out
  ret i32 0
}

define i32 @caller(i1 %c) {
  %v = alloca i32
  store i32 0, ptr %v
  call i32 @f(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

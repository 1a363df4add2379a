; After a longjmp, a register may hold an older value than the memory did.

; RUN: %{refused-x86}

declare i32 @setjmp(ptr) returns_twice

; WHY-DAG: ReturnsTwice: parameter 1 of `in_callee`
define internal void @in_callee(ptr %out, ptr %env) {
  call i32 @setjmp(ptr %env)
  store i32 1, ptr %out
  ret void
}

define i32 @call_in_callee(ptr %env) {
  %v = alloca i32
  call void @in_callee(ptr %v, ptr %env)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoGain: parameter 1 of `in_caller`
define internal void @in_caller(ptr %out, ptr %env) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_in_caller(ptr %env) {
  %v = alloca i32
  call i32 @setjmp(ptr %env)
  call void @in_caller(ptr %v, ptr %env)
  %r = load i32, ptr %v
  ret i32 %r
}

; A parameter that is not settled when the work budget runs out stays a pointer.

; REDEFINE: %{options} = work-budget=1
; RUN: %{refused-x86}

define internal void @leaf(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; WHY-DAG: OutOfBudget: parameter 1 of `f`
define internal void @f(ptr %out) {
  call void @leaf(ptr %out)
  ret void
}

define i32 @call_f() {
  %v = alloca i32
  call void @f(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

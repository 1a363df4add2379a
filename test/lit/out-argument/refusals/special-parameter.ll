; A parameter that the calling convention treats specially stays.

; RUN: %{refused-x86}

; WHY-DAG: SpecialParameter: parameter 1 of `chain`
define internal void @chain(ptr nest %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_chain() {
  %v = alloca i32
  call void @chain(ptr nest %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: SpecialParameter: parameter 1 of `arguments`
define internal void @arguments(ptr inalloca(i32) %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_arguments() {
  %v = alloca inalloca i32
  call void @arguments(ptr inalloca(i32) %v)
  %r = load i32, ptr %v
  ret i32 %r
}

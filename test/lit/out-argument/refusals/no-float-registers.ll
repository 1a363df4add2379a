; A float stays in memory if either side of the call lacks the usual registers.

; RUN: %{refused-x86}
; RUN: llc %t.x86.ll -o %t.s

; WHY-DAG: IncompatibleCall: parameter 1 of `soft_float`
define internal void @soft_float(ptr %out) "use-soft-float"="true" {
  store double 1.0, ptr %out
  ret void
}

define double @call_soft_float() {
  %v = alloca double
  call void @soft_float(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: IncompatibleCall: parameter 1 of `no_sse`
define internal void @no_sse(ptr %out) "target-features"="-sse,-sse2" {
  store double 1.0, ptr %out
  ret void
}

define i64 @call_no_sse() "target-features"="-sse,-sse2" {
  %v = alloca double
  call void @no_sse(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

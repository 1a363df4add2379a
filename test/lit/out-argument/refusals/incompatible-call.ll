; A call must pass vectors as its callee expects, and have no bundle of unknown
; meaning.

; RUN: %{refused-x86}

; WHY-DAG: IncompatibleCall: parameter 1 of `deopt`
define internal void @deopt(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_deopt() {
  %v = alloca i32
  call void @deopt(ptr %v) [ "deopt"(i32 0) ]
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: IncompatibleCall: parameter 1 of `wide_vector`
define internal void @wide_vector(ptr %out) "target-features"="+avx" {
  store <8 x float> zeroinitializer, ptr %out
  ret void
}

define float @call_wide_vector() {
  %v = alloca <8 x float>
  call void @wide_vector(ptr %v)
  %r = load float, ptr %v
  ret float %r
}

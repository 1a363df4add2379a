; x86-64 passes six integers and eight floats in registers.

; RUN: %{why-x86}

; WHY-DAG: ConvertedOutput: parameter 1 of `integers_6`
define internal void @integers_6(ptr %out) {
  %a = load [6 x i64], ptr %out
  %b = extractvalue [6 x i64] %a, 0
  store i64 %b, ptr %out
  ret void
}

define i64 @call_integers_6() {
  %v = alloca [6 x i64]
  call void @integers_6(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `integers_7`
define internal void @integers_7(ptr %out) {
  %a = load [7 x i64], ptr %out
  %b = extractvalue [7 x i64] %a, 0
  store i64 %b, ptr %out
  ret void
}

define i64 @call_integers_7() {
  %v = alloca [7 x i64]
  call void @integers_7(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `floats_8`
define internal void @floats_8(ptr %out) {
  %a = load [8 x float], ptr %out
  %b = extractvalue [8 x float] %a, 0
  store float %b, ptr %out
  ret void
}

define float @call_floats_8() {
  %v = alloca [8 x float]
  call void @floats_8(ptr %v)
  %r = load float, ptr %v
  ret float %r
}

; WHY-DAG: NoRegisters: parameter 1 of `floats_9`
define internal void @floats_9(ptr %out) {
  %a = load [9 x float], ptr %out
  %b = extractvalue [9 x float] %a, 0
  store float %b, ptr %out
  ret void
}

define float @call_floats_9() {
  %v = alloca [9 x float]
  call void @floats_9(ptr %v)
  %r = load float, ptr %v
  ret float %r
}

; x86-64 returns three integers, two floats or vectors, and two long doubles.

; RUN: %{why-x86}

; WHY-DAG: ConvertedOutput: parameter 1 of `integers_3`
define internal void @integers_3(ptr %out) {
  store [3 x i64] zeroinitializer, ptr %out
  ret void
}

define i64 @call_integers_3() {
  %v = alloca [3 x i64]
  call void @integers_3(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `integers_4`
define internal void @integers_4(ptr %out) {
  store [4 x i32] zeroinitializer, ptr %out
  ret void
}

define i32 @call_integers_4() {
  %v = alloca [4 x i32]
  call void @integers_4(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `floats_2`
define internal void @floats_2(ptr %out) {
  store [2 x double] zeroinitializer, ptr %out
  ret void
}

define double @call_floats_2() {
  %v = alloca [2 x double]
  call void @floats_2(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: NoRegisters: parameter 1 of `floats_3`
define internal void @floats_3(ptr %out) {
  store [3 x float] zeroinitializer, ptr %out
  ret void
}

define float @call_floats_3() {
  %v = alloca [3 x float]
  call void @floats_3(ptr %v)
  %r = load float, ptr %v
  ret float %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `long_doubles_2`
define internal void @long_doubles_2(ptr %out) {
  store [2 x x86_fp80] zeroinitializer, ptr %out
  ret void
}

define x86_fp80 @call_long_doubles_2() {
  %v = alloca [2 x x86_fp80]
  call void @long_doubles_2(ptr %v)
  %r = load x86_fp80, ptr %v
  ret x86_fp80 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `long_doubles_3`
define internal void @long_doubles_3(ptr %out) {
  store [3 x x86_fp80] zeroinitializer, ptr %out
  ret void
}

define x86_fp80 @call_long_doubles_3() {
  %v = alloca [3 x x86_fp80]
  call void @long_doubles_3(ptr %v)
  %r = load x86_fp80, ptr %v
  ret x86_fp80 %r
}

; A GPU function returns at most 32 words, its old result included.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_32`
define internal [24 x i32] @words_32(ptr %out) {
  store [8 x i32] zeroinitializer, ptr %out
  ret [24 x i32] zeroinitializer
}

define i32 @call_words_32() {
  %v = alloca [8 x i32]
  call [24 x i32] @words_32(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_33`
define internal [25 x i32] @words_33(ptr %out) {
  store [8 x i32] zeroinitializer, ptr %out
  ret [25 x i32] zeroinitializer
}

define i32 @call_words_33() {
  %v = alloca [8 x i32]
  call [25 x i32] @words_33(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `doubles_16`
define internal [12 x double] @doubles_16(ptr %out) {
  store [4 x double] zeroinitializer, ptr %out
  ret [12 x double] zeroinitializer
}

define double @call_doubles_16() {
  %v = alloca [4 x double]
  call [12 x double] @doubles_16(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: NoRegisters: parameter 1 of `doubles_17`
define internal [13 x double] @doubles_17(ptr %out) {
  store [4 x double] zeroinitializer, ptr %out
  ret [13 x double] zeroinitializer
}

define double @call_doubles_17() {
  %v = alloca [4 x double]
  call [13 x double] @doubles_17(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

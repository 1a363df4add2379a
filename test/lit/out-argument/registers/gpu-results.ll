; A GPU function returns at most 16 words, its old result included.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_16`
define internal [8 x i32] @words_16(ptr %out) {
  store [8 x i32] zeroinitializer, ptr %out
  ret [8 x i32] zeroinitializer
}

define i32 @call_words_16() {
  %v = alloca [8 x i32]
  call [8 x i32] @words_16(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_17`
define internal [9 x i32] @words_17(ptr %out) {
  store [8 x i32] zeroinitializer, ptr %out
  ret [9 x i32] zeroinitializer
}

define i32 @call_words_17() {
  %v = alloca [8 x i32]
  call [9 x i32] @words_17(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `doubles_8`
define internal [4 x double] @doubles_8(ptr %out) {
  store [4 x double] zeroinitializer, ptr %out
  ret [4 x double] zeroinitializer
}

define double @call_doubles_8() {
  %v = alloca [4 x double]
  call [4 x double] @doubles_8(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: NoRegisters: parameter 1 of `doubles_9`
define internal [5 x double] @doubles_9(ptr %out) {
  store [4 x double] zeroinitializer, ptr %out
  ret [5 x double] zeroinitializer
}

define double @call_doubles_9() {
  %v = alloca [4 x double]
  call [5 x double] @doubles_9(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

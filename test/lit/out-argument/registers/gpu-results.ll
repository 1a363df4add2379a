; A GPU function returns at most 16 words.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_16`
define internal void @words_16(ptr %out) {
  store [16 x i32] zeroinitializer, ptr %out
  ret void
}

define i32 @call_words_16() {
  %v = alloca [16 x i32]
  call void @words_16(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_17`
define internal void @words_17(ptr %out) {
  store [17 x i32] zeroinitializer, ptr %out
  ret void
}

define i32 @call_words_17() {
  %v = alloca [17 x i32]
  call void @words_17(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedOutput: parameter 1 of `doubles_8`
define internal void @doubles_8(ptr %out) {
  store [8 x double] zeroinitializer, ptr %out
  ret void
}

define double @call_doubles_8() {
  %v = alloca [8 x double]
  call void @doubles_8(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: NoRegisters: parameter 1 of `doubles_9`
define internal void @doubles_9(ptr %out) {
  store [9 x double] zeroinitializer, ptr %out
  ret void
}

define double @call_doubles_9() {
  %v = alloca [9 x double]
  call void @doubles_9(ptr %v)
  %r = load double, ptr %v
  ret double %r
}

; WHY-DAG: NoRegisters: parameter 1 of `with_result`
define internal i32 @with_result(ptr %out) {
  store [16 x i32] zeroinitializer, ptr %out
  ret i32 0
}

define i32 @call_with_result() {
  %v = alloca [16 x i32]
  call i32 @with_result(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

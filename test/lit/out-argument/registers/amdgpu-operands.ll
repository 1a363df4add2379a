; AMDGPU passes 31 words in registers.

; RUN: %{why-amdgpu}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_31`
define internal void @words_31(ptr %out, [23 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_31() {
  %v = alloca [8 x i32]
  call void @words_31(ptr %v, [23 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_32`
define internal void @words_32(ptr %out, [24 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_32() {
  %v = alloca [8 x i32]
  call void @words_32(ptr %v, [24 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

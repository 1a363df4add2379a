; An NVPTX function is given at most 48 words.

; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_48`
define internal void @words_48(ptr %out, [40 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_48() {
  %v = alloca [8 x i32]
  call void @words_48(ptr %v, [40 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_49`
define internal void @words_49(ptr %out, [41 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_49() {
  %v = alloca [8 x i32]
  call void @words_49(ptr %v, [41 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

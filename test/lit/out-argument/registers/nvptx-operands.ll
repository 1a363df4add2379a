; An NVPTX function is given at most 64 words.

; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_64`
define internal void @words_64(ptr %out, [56 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_64() {
  %v = alloca [8 x i32]
  call void @words_64(ptr %v, [56 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_65`
define internal void @words_65(ptr %out, [57 x i32] %others) {
  %a = load [8 x i32], ptr %out
  %b = extractvalue [8 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_65() {
  %v = alloca [8 x i32]
  call void @words_65(ptr %v, [57 x i32] zeroinitializer)
  %r = load i32, ptr %v
  ret i32 %r
}

; An NVPTX function is given at most 48 words.

; RUN: %{why-nvptx}

; WHY-DAG: ConvertedOutput: parameter 1 of `words_48`
define internal void @words_48(ptr %out) {
  %a = load [48 x i32], ptr %out
  %b = extractvalue [48 x i32] %a, 0
  store i32 %b, ptr %out
  ret void
}

define i32 @call_words_48() {
  %v = alloca [48 x i32]
  call void @words_48(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoRegisters: parameter 1 of `words_49`
define internal void @words_49(ptr %out, i32 %x) {
  %a = load [48 x i32], ptr %out
  store i32 %x, ptr %out
  ret void
}

define i32 @call_words_49(i32 %x) {
  %v = alloca [48 x i32]
  call void @words_49(ptr %v, i32 %x)
  %r = load i32, ptr %v
  ret i32 %r
}

; Every access must have a constant offset and size.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: VariableOffset: parameter 1 of `index`
define internal void @index(ptr %out, i64 %i) {
  %p = getelementptr i8, ptr %out, i64 %i
  store i8 1, ptr %p
  ret void
}

define i32 @call_index(i64 %i) {
  %v = alloca i32
  call void @index(ptr %v, i64 %i)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VariableOffset: parameter 1 of `length`
define internal void @length(ptr %out, i64 %n) {
  call void @llvm.memset(ptr %out, i8 0, i64 %n, i1 false)
  ret void
}

define i32 @call_length(i64 %n) {
  %v = alloca i32
  call void @length(ptr %v, i64 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VariableOffset: parameter 1 of `choice`
define internal void @choice(ptr %out, i1 %c, ptr %q) {
  %p = select i1 %c, ptr %out, ptr %q
  store i32 1, ptr %p
  ret void
}

define i32 @call_choice(i1 %c, ptr %q) {
  %v = alloca i32
  call void @choice(ptr %v, i1 %c, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

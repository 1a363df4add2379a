; A conversion must free some caller's variable.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

@global = global i32 0
declare void @escape(ptr)

; WHY-DAG: NoGain: parameter 1 of `to_global`
define internal void @to_global(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define void @call_to_global() {
  call void @to_global(ptr @global)
  ret void
}

; WHY-DAG: NoGain: parameter 1 of `escapes`
define internal void @escapes(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_escapes() {
  %v = alloca i32
  call void @escape(ptr %v)
  call void @escapes(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoGain: parameter 1 of `indexed`
define internal void @indexed(ptr %out, i64 %i) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_indexed(i64 %i) {
  %v = alloca i32
  %p = getelementptr i8, ptr %v, i64 %i
  store i8 0, ptr %p
  call void @indexed(ptr %v, i64 %i)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: NoGain: parameter 1 of `past_the_end`
define internal void @past_the_end(ptr %out, i1 %c) {
  store i32 1, ptr %out
  br i1 %c, label %then, label %done
then:
  %p = getelementptr i8, ptr %out, i64 4
  store i32 2, ptr %p
  br label %done
done:
  ret void
}

define i32 @call_past_the_end(i1 %c) {
  %v = alloca i32
  call void @past_the_end(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

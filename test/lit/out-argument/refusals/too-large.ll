; The fields must be few and near the pointer.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: TooLarge: parameter 1 of `far`
define internal void @far(ptr %out) {
  %p = getelementptr i8, ptr %out, i64 192
  store i32 1, ptr %p
  ret void
}

define i32 @call_far() {
  %v = alloca [64 x i32]
  call void @far(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: TooLarge: parameter 1 of `far_back`
define internal void @far_back(ptr %out) {
  %p = getelementptr i8, ptr %out, i64 -68
  store i32 1, ptr %p
  ret void
}

define i32 @call_far_back() {
  %v = alloca [64 x i32]
  %inner = getelementptr i8, ptr %v, i64 128
  call void @far_back(ptr %inner)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: TooLarge: parameter 1 of `long_fill`
define internal void @long_fill(ptr %out) {
  call void @llvm.memset(ptr %out, i8 0, i64 256, i1 false)
  ret void
}

define i32 @call_long_fill() {
  %v = alloca [64 x i32]
  call void @long_fill(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: TooLarge: parameter 1 of `many`
define internal void @many(ptr %out) {
  store [100 x i8] zeroinitializer, ptr %out
  ret void
}

define i8 @call_many() {
  %v = alloca [100 x i8]
  call void @many(ptr %v)
  %r = load i8, ptr %v
  ret i8 %r
}

; A small memset writes integers, or the fields that other accesses name.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @fill()
define internal void @fill(ptr %out) {
  call void @llvm.memset(ptr %out, i8 1, i64 4, i1 false)
  ret void
}

define i32 @call_fill() {
  %v = alloca i32
  call void @fill(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i64, i32 } @twelve()
define internal void @twelve(ptr %out) {
  call void @llvm.memset(ptr %out, i8 0, i64 12, i1 false)
  ret void
}

define i32 @call_twelve() {
  %v = alloca [3 x i32]
  call void @twelve(ptr %v)
  %field = getelementptr i8, ptr %v, i64 8
  %r = load i32, ptr %field
  ret i32 %r
}

; CHECK-LABEL: define internal { i32, float } @then_store()
define internal void @then_store(ptr %out) {
  call void @llvm.memset(ptr %out, i8 0, i64 8, i1 false)
  %p = getelementptr i8, ptr %out, i64 4
  store float 1.0, ptr %p
  ret void
}

define float @call_then_store() {
  %v = alloca { i32, float }
  call void @then_store(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load float, ptr %field
  ret float %r
}

define i32 @main() {
  %got0 = call i32 @call_fill()
  %bad0 = icmp ne i32 %got0, 16843009
  %got1 = call i32 @call_twelve()
  %bad1 = icmp ne i32 %got1, 0
  %any1 = or i1 %bad0, %bad1
  %got2 = call float @call_then_store()
  %bad2 = fcmp une float %got2, 1.0
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

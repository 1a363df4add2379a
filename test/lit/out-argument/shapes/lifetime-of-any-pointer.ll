; LLVM 21 allows a lifetime marker on any pointer. One that does not name an alloca
; keeps the variable in memory.

; REQUIRES: llvm-21
; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s

; CHECK: define internal void @plain(ptr
define internal void @plain(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @marks_an_offset() {
  %v = alloca [2 x i32]
  %first = getelementptr i8, ptr %v, i32 0
  call void @llvm.lifetime.start(i64 8, ptr %first)
  call void @plain(ptr %v)
  %r = load i32, ptr %v
  call void @llvm.lifetime.end(i64 8, ptr %first)
  ret i32 %r
}

; CHECK: define internal void @marks_its_parameter(ptr
define internal void @marks_its_parameter(ptr %out) {
  call void @llvm.lifetime.start(i64 4, ptr %out)
  store i32 1, ptr %out
  ret void
}

define i32 @caller() {
  %v = alloca i32
  call void @marks_its_parameter(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

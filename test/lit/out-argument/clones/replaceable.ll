; A body that the linker may replace is neither converted nor copied.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --implicit-check-not=internal
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --implicit-check-not=internal
; RUN: %{opt-x86} -passes=attune | FileCheck %s --implicit-check-not=internal

define weak void @weak(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_weak(
; CHECK: = alloca
; CHECK: call void @weak(ptr
define i32 @call_weak() {
  %v = alloca i32
  call void @weak(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define linkonce void @linkonce(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_linkonce(
; CHECK: = alloca
; CHECK: call void @linkonce(ptr
define i32 @call_linkonce() {
  %v = alloca i32
  call void @linkonce(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

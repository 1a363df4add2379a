; The debug counter picks single conversions, and each choice gives a correct
; program.

; RUN: %{opt-x86} -passes='attune' -debug-counter=attune-rewrite=0 | FileCheck %s --check-prefix=FIRST
; RUN: %{opt-x86} -passes='attune' -debug-counter=attune-rewrite=1 | FileCheck %s --check-prefix=SECOND
; RUN: %{opt-x86} -passes='attune' -debug-counter=attune-rewrite=2 | FileCheck %s --check-prefix=NONE

; FIRST:  define internal i32 @f(ptr %b)
; SECOND: define internal i32 @f(ptr %a)
; NONE:   define internal void @f(ptr %a, ptr %b)
define internal void @f(ptr %a, ptr %b) {
  store i32 1, ptr %a
  store i32 2, ptr %b
  ret void
}

define void @caller() {
  %a = alloca i32
  %b = alloca i32
  call void @f(ptr %a, ptr %b)
  ret void
}

; --explain-all groups the written parameters that stay pointers by reason, largest first.
; These reasons have no advice, so --explain only counts them.

; RUN: attune-opt --explain-all %s | FileCheck %s --implicit-check-not=converted
; RUN: attune-opt --explain %s | FileCheck %s --check-prefix=SHORT --implicit-check-not=parameter

; CHECK:      Parameters that may be written stay pointers, because:
; CHECK:      4 {{.*}}volatile
; CHECK-NEXT:   parameter 1 of `many`
; CHECK-NEXT:   parameter 2 of `many`
; CHECK-NEXT:   parameter 3 of `many`
; CHECK-NEXT:   parameter 4 of `many`
; CHECK:      1 {{.*}}offset
; CHECK-NEXT:   parameter 1 of `indexed`

; SHORT: --explain-all adds 5 remarks without advice.

target triple = "x86_64-unknown-linux-gnu"

define internal void @indexed(ptr %out, i64 %i) {
  %element = getelementptr i32, ptr %out, i64 %i
  store i32 1, ptr %element
  ret void
}

define internal void @many(ptr %a, ptr %b, ptr %c, ptr %d) {
  store volatile i32 1, ptr %a
  store volatile i32 2, ptr %b
  store volatile i32 3, ptr %c
  store volatile i32 4, ptr %d
  ret void
}

define internal void @converted(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @caller(i64 %i) {
  %array = alloca [4 x i32]
  %scalar = alloca i32
  %v = alloca i32
  call void @indexed(ptr %array, i64 %i)
  call void @many(ptr %scalar, ptr %scalar, ptr %scalar, ptr %scalar)
  call void @converted(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

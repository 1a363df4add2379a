; The write to %cell is now one to `argmem`, which the function says it only reads.

; XFAIL: !PromotedPointer
; RUN: opt -passes=argpromotion -S %s | FileCheck %s
; CHECK: memory(write, argmem: read
; CHECK-NEXT: define internal void @mark(ptr %view.0.val)

define internal void @mark(ptr %view) noinline nounwind willreturn memory(write, argmem: read) {
  %cell = load ptr, ptr %view
  store i32 7, ptr %cell
  ret void
}

define i32 @caller() {
  %cell = alloca i32
  %view = alloca ptr
  store ptr %cell, ptr %view
  store i32 1, ptr %cell
  call void @mark(ptr %view)
  %result = load i32, ptr %cell
  ret i32 %result
}

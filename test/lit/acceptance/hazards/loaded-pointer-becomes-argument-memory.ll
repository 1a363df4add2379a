; RUN: %check-case %s %opt -passes=attune

; Once a loaded pointer is a parameter, a write through it is one to argument memory.
; EXPECT: optimized

; CHECK: define internal void @callee(ptr %view.in)
; CHECK-NOT: memory(write, argmem: read,

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define internal void @callee(ptr %view) noinline nounwind willreturn memory(write, argmem: read, inaccessiblemem: none) {
  %cell = load ptr, ptr %view
  store i32 7, ptr %cell
  ret void
}

define i32 @function(ptr noalias %cell) {
  %view = alloca ptr
  store ptr %cell, ptr %view
  store i32 1, ptr %cell
  call void @callee(ptr %view)
  %r = load i32, ptr %cell
  ret i32 %r
}

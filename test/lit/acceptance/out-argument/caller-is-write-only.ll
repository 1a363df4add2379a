; RUN: %check-case %s %opt -passes=attune

; The store is conditional and the caller promises never to read the slot. Loading the
; old value to pass it in would break writeonly and memory(argmem: write).
; The slot keeps 5, then becomes 1.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr writeonly %out, i1 %c) noinline memory(argmem: write) {
  br i1 %c, label %set, label %exit
set:
  store i32 1, ptr %out
  br label %exit
exit:
  ret void
}

define void @wrapper(ptr writeonly %p, i1 %c) noinline memory(argmem: write) {
  call void @callee(ptr %p, i1 %c) memory(argmem: write)
  ret void
}

define i32 @main() {
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @wrapper(ptr %slot, i1 false)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 5
  call void @wrapper(ptr %slot, i1 true)
  %got2 = load i32, ptr %slot
  %ok2 = icmp eq i32 %got2, 1
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

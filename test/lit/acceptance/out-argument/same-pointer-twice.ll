; RUN: %check-case %s %opt -passes=attune

; Both out parameters name one slot and the order of the stores depends on a flag.
; No fixed write-back order is right: the slot holds 2, then 1.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, ptr %other, i1 %c) noinline {
  br i1 %c, label %forward, label %backward
forward:
  store i32 1, ptr %out
  store i32 2, ptr %other
  ret void
backward:
  store i32 2, ptr %other
  store i32 1, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, ptr %slot, i1 true)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 2
  call void @callee(ptr %slot, ptr %slot, i1 false)
  %got2 = load i32, ptr %slot
  %ok2 = icmp eq i32 %got2, 1
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

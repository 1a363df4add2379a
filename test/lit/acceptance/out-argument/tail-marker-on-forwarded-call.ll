; RUN: %check-case %s %opt -passes=attune

; A call marked tail may not touch its caller's allocas. If the parameter is replaced
; by a local slot, the marker has to go. The slot holds 2, not 1.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @fill(ptr writeonly captures(none) %p) noinline nounwind willreturn memory(argmem: write) {
  store i32 2, ptr %p
  ret void
}

define internal void @callee(ptr %out) noinline {
  store i32 1, ptr %out
  tail call void @fill(ptr %out)
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 2
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; One unconditional store through the only pointer parameter.
; The slot holds 42 after the call.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %x) noinline {
  %v = add i32 %x, 2
  store i32 %v, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i32 40)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 42
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

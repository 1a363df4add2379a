; RUN: %check-case %s %opt -passes=attune

; A byval parameter points at a private copy, so stores to it never reach the caller.
; The slot keeps 5.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr byval(i32) %out) noinline {
  store i32 1, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @callee(ptr byval(i32) %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 5
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The out pointer is also the result, so it escapes to the caller.
; The result equals the slot's address and the slot holds 6.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal ptr @callee(ptr returned %out) noinline {
  store i32 6, ptr %out
  ret ptr %out
}

define i32 @main() {
  %slot = alloca i32
  %r = call ptr @callee(ptr %slot)
  %ok1 = icmp eq ptr %r, %slot
  %got2 = load i32, ptr %slot
  %ok2 = icmp eq i32 %got2, 6
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The parameter is read as well as written, so it is not a pure output.
; The slot goes from 5 to 6.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out) noinline {
  %old = load i32, ptr %out
  %new = add i32 %old, 1
  store i32 %new, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 6
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; Storing poison is harmless, but returning it inside a noundef struct is undefined.
; noundef has to go (or the value be frozen); the call still returns 1.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal noundef i32 @callee(ptr %out) noinline {
  store i32 poison, ptr %out
  ret i32 1
}

define i32 @main() {
  %slot = alloca i32
  %r = call noundef i32 @callee(ptr %slot)
  %ok1 = icmp eq i32 %r, 1
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

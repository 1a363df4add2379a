; RUN: %check-case %s %opt -passes=attune

; An exported function reaches the callee by musttail, which ties their signatures
; and leaves no room for a write-back. The slot holds 7.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal i32 @callee(ptr %out) noinline {
  store i32 7, ptr %out
  ret i32 1
}

define i32 @entry_point(ptr %p) noinline {
  %r = musttail call i32 @callee(ptr %p)
  ret i32 %r
}

define i32 @main() {
  %slot = alloca i32
  %r = call i32 @entry_point(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 7
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

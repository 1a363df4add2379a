; RUN: %check-case %s %opt -passes=attune

; A float store is partly overwritten by a later byte store.
; The slot holds the bits of 1.0 with the low byte set to 5.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out) noinline {
  store float 1.0, ptr %out
  store i8 5, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 1065353221
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

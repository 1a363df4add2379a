; RUN: %check-case %s %opt -passes=attune

; allocsize names a parameter by position and describes a pointer result.
; Neither survives a signature change; the block is usable and the slot holds 16.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare ptr @malloc(i64)
declare void @free(ptr)

define internal noalias ptr @callee(ptr %out, i64 %n) noinline allocsize(1) {
  %p = call ptr @malloc(i64 %n)
  store i64 %n, ptr %out
  ret ptr %p
}

define i32 @main() {
  %slot = alloca i64
  %p = call noalias ptr @callee(ptr %slot, i64 16) allocsize(1)
  call void @free(ptr %p)
  %got1 = load i64, ptr %slot
  %ok1 = icmp eq i64 %got1, 16
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

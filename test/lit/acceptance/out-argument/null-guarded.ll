; RUN: %check-case %s %opt -passes=attune

; The out parameter is optional and one caller passes null.
; That call touches no memory and returns 0; the other returns 1 and stores 4.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal i32 @callee(ptr %out) noinline {
  %absent = icmp eq ptr %out, null
  br i1 %absent, label %skip, label %set
set:
  store i32 4, ptr %out
  ret i32 1
skip:
  ret i32 0
}

define i32 @main() {
  %slot = alloca i32
  %a = call i32 @callee(ptr null)
  %b = call i32 @callee(ptr %slot)
  %ok1 = icmp eq i32 %a, 0
  %ok2 = icmp eq i32 %b, 1
  %got3 = load i32, ptr %slot
  %ok3 = icmp eq i32 %got3, 4
  %all2 = and i1 %ok1, %ok2
  %all3 = and i1 %all2, %ok3
  %status = select i1 %all3, i32 0, i32 1
  ret i32 %status
}

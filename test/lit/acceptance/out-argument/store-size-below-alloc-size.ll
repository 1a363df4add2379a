; RUN: %check-case %s %opt -passes=attune

; i1 writes one byte and x86_fp80 writes ten, although it is allocated as sixteen.
; Both values arrive and the byte just after the long double keeps 55.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, ptr %flag) noinline {
  store x86_fp80 0xK3FFF8000000000000000, ptr %out
  store i1 true, ptr %flag
  ret void
}

define i32 @main() {
  %slot = alloca [16 x i8], align 16
  %flag = alloca i1
  %tail = getelementptr inbounds i8, ptr %slot, i64 10
  store i8 55, ptr %tail
  call void @callee(ptr %slot, ptr %flag)
  %f = load x86_fp80, ptr %slot
  %n = fptosi x86_fp80 %f to i32
  %ok1 = icmp eq i32 %n, 1
  %got2 = load i1, ptr %flag
  %ok2 = icmp eq i1 %got2, true
  %got3 = load i8, ptr %tail
  %ok3 = icmp eq i8 %got3, 55
  %all2 = and i1 %ok1, %ok2
  %all3 = and i1 %all2, %ok3
  %status = select i1 %all3, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; Two functions pass the out parameter to each other and each has a storing base case.
; The slot says whether the count was even (1) or odd (0).
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %n) noinline {
  %end = icmp eq i32 %n, 0
  br i1 %end, label %base, label %step
base:
  store i32 1, ptr %out
  ret void
step:
  %m = sub i32 %n, 1
  call void @partner(ptr %out, i32 %m)
  ret void
}

define internal void @partner(ptr %out, i32 %n) noinline {
  %end = icmp eq i32 %n, 0
  br i1 %end, label %base, label %step
base:
  store i32 0, ptr %out
  ret void
step:
  %m = sub i32 %n, 1
  call void @callee(ptr %out, i32 %m)
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i32 6)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 1
  call void @callee(ptr %slot, i32 7)
  %got2 = load i32, ptr %slot
  %ok2 = icmp eq i32 %got2, 0
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The function passes its own out parameter to itself; only the base case stores.
; Every returning path has written the slot, which holds 4+3+2+1.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %n, i32 %sum) noinline {
  %end = icmp eq i32 %n, 0
  br i1 %end, label %base, label %step
base:
  store i32 %sum, ptr %out
  ret void
step:
  %m = sub i32 %n, 1
  %s = add i32 %sum, %n
  call void @callee(ptr %out, i32 %m, i32 %s)
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i32 4, i32 0)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 10
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The store is in a loop body that always runs.
; The slot holds the value from the last iteration.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %out
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i32 5)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 4
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

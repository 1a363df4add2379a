; RUN: %check-case %s %opt -passes=attune

; The pointer advances in a loop that may run zero times.
; A count of 0 writes nothing; a count of 2 writes two elements.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %n) noinline {
entry:
  br label %test
test:
  %p = phi ptr [ %out, %entry ], [ %p.next, %body ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  store i32 1, ptr %p
  %p.next = getelementptr inbounds i32, ptr %p, i64 1
  %i.next = add i32 %i, 1
  br label %test
exit:
  ret void
}

define i32 @main() {
  %slot = alloca i64
  store i64 7, ptr %slot
  call void @callee(ptr %slot, i32 0)
  %got1 = load i64, ptr %slot
  %ok1 = icmp eq i64 %got1, 7
  call void @callee(ptr %slot, i32 2)
  %got2 = load i64, ptr %slot
  %ok2 = icmp eq i64 %got2, 4294967297
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

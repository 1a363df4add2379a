; RUN: %check-case %s %opt -passes=attune

; Volatile stores keep their number and order, and an atomic store its ordering.
; Running shows only the final values, so the lines below check the rest.
; EXPECT: any

; CHECK: store volatile i32 1,
; CHECK: store volatile i32 2,
; CHECK: store atomic i32 3, {{.*}} release

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@port = global i32 0
@flag = global i32 0

define internal void @callee(ptr %out, ptr %flag) noinline {
  store volatile i32 1, ptr %out
  store volatile i32 2, ptr %out
  store atomic i32 3, ptr %flag release, align 4
  ret void
}

define i32 @main() {
  call void @callee(ptr @port, ptr @flag)
  %got1 = load i32, ptr @port
  %ok1 = icmp eq i32 %got1, 2
  %got2 = load i32, ptr @flag
  %ok2 = icmp eq i32 %got2, 3
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

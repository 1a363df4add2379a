; RUN: %check-case %s %opt -passes=attune

; The first and third fields are written; the one between them is not.
; The middle field keeps 77: only written bytes may be stored back.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out) noinline {
  store i32 1, ptr %out
  %third = getelementptr inbounds i8, ptr %out, i64 8
  store i32 3, ptr %third
  ret void
}

define i32 @main() {
  %slot = alloca [3 x i32]
  %second = getelementptr inbounds i8, ptr %slot, i64 4
  %third = getelementptr inbounds i8, ptr %slot, i64 8
  store i32 77, ptr %second
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 1
  %got2 = load i32, ptr %second
  %ok2 = icmp eq i32 %got2, 77
  %got3 = load i32, ptr %third
  %ok3 = icmp eq i32 %got3, 3
  %all2 = and i1 %ok1, %ok2
  %all3 = and i1 %all2, %ok3
  %status = select i1 %all3, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; One caller passes the same address as output and as input.
; The load after the store sees 7.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal i32 @callee(ptr %out, ptr %in) noinline {
  store i32 7, ptr %out
  %v = load i32, ptr %in
  ret i32 %v
}

define i32 @main() {
  %slot = alloca i32
  %in = alloca i32
  store i32 3, ptr %in
  %a = call i32 @callee(ptr %slot, ptr %in)
  %b = call i32 @callee(ptr %in, ptr %in)
  %ok1 = icmp eq i32 %a, 3
  %ok2 = icmp eq i32 %b, 7
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

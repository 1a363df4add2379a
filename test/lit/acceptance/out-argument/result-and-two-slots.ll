; RUN: %check-case %s %opt -passes=attune

; A return value and two out parameters of different types, on distinct slots.
; Each of the three values reaches its own destination.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal i1 @callee(ptr %out, i32 %x, ptr %wide) noinline {
  %w = zext i32 %x to i64
  store i64 %w, ptr %wide
  store i32 3, ptr %out
  ret i1 true
}

define i32 @main() {
  %a = alloca i32
  %b = alloca i64
  %r = call i1 @callee(ptr %a, i32 9, ptr %b)
  %ok1 = icmp eq i1 %r, true
  %got2 = load i32, ptr %a
  %ok2 = icmp eq i32 %got2, 3
  %got3 = load i64, ptr %b
  %ok3 = icmp eq i64 %got3, 9
  %all2 = and i1 %ok1, %ok2
  %all3 = and i1 %all2, %ok3
  %status = select i1 %all3, i32 0, i32 1
  ret i32 %status
}

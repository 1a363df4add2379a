; RUN: %check-case %s %opt -passes=attune

; The callee is called directly and is also an argument of another call.
; The indirect call keeps the old signature; both slots are written.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %x) noinline {
  store i32 %x, ptr %out
  ret void
}

define void @apply(ptr %fn, ptr %p) noinline {
  call void %fn(ptr %p, i32 2)
  ret void
}

define i32 @main() {
  %a = alloca i32
  %b = alloca i32
  call void @callee(ptr %a, i32 1)
  call void @apply(ptr @callee, ptr %b)
  %got1 = load i32, ptr %a
  %ok1 = icmp eq i32 %got1, 1
  %got2 = load i32, ptr %b
  %ok2 = icmp eq i32 %got2, 2
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

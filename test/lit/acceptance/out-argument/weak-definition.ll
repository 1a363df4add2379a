; RUN: %check-case %s %opt -passes=attune

; The linker may replace a weak body, so the call must keep going to that symbol with
; the pointer. The slot holds 4.
; EXPECT: any

; CHECK: call void @callee(ptr

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$callee = comdat any

define weak void @callee(ptr %out) noinline comdat {
  store i32 4, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 4
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

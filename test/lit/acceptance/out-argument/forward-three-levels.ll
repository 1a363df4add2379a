; RUN: %check-case %s %opt -passes=attune

; The pointer is handed down through two functions before it is written.
; Converting the innermost function makes the outer ones convertible; the slot holds 12.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, i32 %x) noinline {
  %y = add i32 %x, 1
  call void @middle(ptr %out, i32 %y)
  ret void
}

define internal void @middle(ptr %out, i32 %x) noinline {
  %y = mul i32 %x, 3
  call void @leaf(ptr %out, i32 %y)
  ret void
}

define internal void @leaf(ptr %out, i32 %x) noinline {
  store i32 %x, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i32 3)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 12
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

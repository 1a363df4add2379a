; RUN: %check-case %s %opt -passes=attune

; The call has a deopt bundle that mentions the slot; a rebuilt call keeps the bundle.
; The slot holds 4.
; EXPECT: any

; CHECK: [ "deopt"(ptr %{{.*}}, i32 99) ]

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out) noinline {
  store i32 4, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot) [ "deopt"(ptr %slot, i32 99) ]
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 4
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

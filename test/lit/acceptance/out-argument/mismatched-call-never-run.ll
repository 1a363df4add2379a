; RUN: %check-case %s %opt -passes=attune

; A call with the wrong function type is valid IR as long as it does not run.
; It must not crash the rewrite; the well-typed call stores 4.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@enabled = global i1 false

define internal void @callee(ptr %out) noinline {
  store i32 4, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  %c = load volatile i1, ptr @enabled
  br i1 %c, label %wrong, label %right
wrong:
  %r = call i32 @callee()
  ret i32 %r
right:
  call void @callee(ptr %slot)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 4
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

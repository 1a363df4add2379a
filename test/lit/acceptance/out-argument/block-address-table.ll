; RUN: %check-case %s %opt -passes=attune

; A global table holds addresses of the callee's blocks; moving or cloning the body
; must keep them pointing into the function that runs. The slot holds 20.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@targets = internal constant [2 x ptr] [ptr blockaddress(@callee, %ten), ptr blockaddress(@callee, %twenty)]

define internal void @callee(ptr %out, i64 %i) noinline {
  %entry = getelementptr inbounds ptr, ptr @targets, i64 %i
  %to = load ptr, ptr %entry
  indirectbr ptr %to, [label %ten, label %twenty]
ten:
  store i32 10, ptr %out
  ret void
twenty:
  store i32 20, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void @callee(ptr %slot, i64 1)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 20
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

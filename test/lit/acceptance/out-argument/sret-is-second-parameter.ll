; RUN: %check-case %s %opt -passes=attune

; An sret parameter too large for registers follows a small out parameter.
; If it stays, the function must stay void; both slots are written either way.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, ptr noalias sret([4096 x i8]) %big) noinline {
  call void @llvm.memset.p0.i64(ptr %big, i8 6, i64 4096, i1 false)
  store i32 5, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  %big = alloca [4096 x i8]
  call void @callee(ptr %slot, ptr sret([4096 x i8]) %big)
  %last = getelementptr inbounds i8, ptr %big, i64 4095
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 5
  %got2 = load i8, ptr %last
  %ok2 = icmp eq i8 %got2, 6
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The slot is filled by a fixed-size memcpy from constant data.
; It holds the same eight bytes afterwards.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@table = private constant [2 x i32] [i32 2, i32 1]

define internal void @callee(ptr %out) noinline {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out, ptr align 4 @table, i64 8, i1 false)
  ret void
}

define i32 @main() {
  %slot = alloca i64
  call void @callee(ptr %slot)
  %got1 = load i64, ptr %slot
  %ok1 = icmp eq i64 %got1, 4294967298
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; A small struct is returned through sret.
; The attribute goes with the parameter (sret needs a void function); both fields arrive.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr noalias sret({ i32, i32 }) align 4 %out, i32 %x) noinline {
  store i32 %x, ptr %out
  %hi = getelementptr inbounds i8, ptr %out, i64 4
  store i32 1, ptr %hi
  ret void
}

define i32 @main() {
  %slot = alloca i64
  call void @callee(ptr sret({ i32, i32 }) align 4 %slot, i32 2)
  %got1 = load i64, ptr %slot
  %ok1 = icmp eq i64 %got1, 4294967298
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

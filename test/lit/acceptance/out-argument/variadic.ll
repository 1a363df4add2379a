; RUN: %check-case %s %opt -passes=attune

; The callee is variadic; a rewritten call has to keep the extra arguments.
; The slot receives the first of them, 11.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out, ...) noinline {
  %list = alloca { i32, i32, ptr, ptr }, align 16
  call void @llvm.va_start.p0(ptr %list)
  %v = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  store i32 %v, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  call void (ptr, ...) @callee(ptr %slot, i32 11)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 11
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

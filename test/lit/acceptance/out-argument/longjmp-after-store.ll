; RUN: %check-case %s %opt -passes=attune

; The callee is nounwind yet leaves by longjmp after the store.
; The code after setjmp sees 7 in the global slot.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@context = internal global [512 x i8] zeroinitializer, align 16
@slot = global i32 0
declare i32 @_setjmp(ptr) returns_twice nounwind
declare void @_longjmp(ptr, i32) noreturn nounwind

define internal void @callee(ptr %out, i1 %leave) noinline nounwind {
  store i32 7, ptr %out
  br i1 %leave, label %jump, label %exit
jump:
  call void @_longjmp(ptr @context, i32 1)
  unreachable
exit:
  ret void
}

define i32 @main() {
  %again = call i32 @_setjmp(ptr @context) returns_twice
  %first = icmp eq i32 %again, 0
  br i1 %first, label %run, label %landed
run:
  call void @callee(ptr @slot, i1 true)
  ret i32 2
landed:
  %got1 = load i32, ptr @slot
  %ok1 = icmp eq i32 %got1, 7
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; After a plain store the callee only touches two other globals, but they are atomics
; that let a second thread read the slot. That thread sees 7.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@slot = internal global i32 0
@ready = internal global i32 0
@seen = internal global i32 -1
declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(i64, ptr)

define internal ptr @reader(ptr %unused) {
entry:
  br label %wait
wait:
  %flag = load atomic i32, ptr @ready acquire, align 4
  %idle = icmp eq i32 %flag, 0
  br i1 %idle, label %wait, label %read
read:
  %v = load i32, ptr @slot
  store atomic i32 %v, ptr @seen release, align 4
  ret ptr null
}

define internal i32 @callee(ptr %out) noinline nounwind {
entry:
  store i32 7, ptr %out
  store atomic i32 1, ptr @ready release, align 4
  br label %wait
wait:
  %v = load atomic i32, ptr @seen acquire, align 4
  %idle = icmp eq i32 %v, -1
  br i1 %idle, label %wait, label %exit
exit:
  ret i32 %v
}

define i32 @main() {
  %handle = alloca i64
  %rc = call i32 @pthread_create(ptr %handle, ptr null, ptr @reader, ptr null)
  %r = call i32 @callee(ptr @slot)
  %thread = load i64, ptr %handle
  %joined = call i32 @pthread_join(i64 %thread, ptr null)
  %ok1 = icmp eq i32 %r, 7
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

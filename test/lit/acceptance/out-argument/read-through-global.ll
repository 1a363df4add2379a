; RUN: %check-case %s %opt -passes=attune

; The parameter is writeonly, but the slot is a global that a helper reads after the store.
; The helper sees 7.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@slot = internal global i32 0

define internal i32 @peek() noinline nounwind willreturn memory(read) {
  %v = load i32, ptr @slot
  ret i32 %v
}

define internal i32 @callee(ptr writeonly captures(none) %out) noinline {
  store i32 7, ptr %out
  %v = call i32 @peek()
  ret i32 %v
}

define i32 @main() {
  %r = call i32 @callee(ptr @slot)
  %ok1 = icmp eq i32 %r, 7
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

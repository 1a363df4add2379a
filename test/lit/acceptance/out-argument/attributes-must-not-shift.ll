; RUN: %check-case %s %opt -passes=attune

; The out parameter's attributes must not slide onto the input pointer after it, or a
; later dead-store pass deletes the input. The slot receives 21 + 21.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr writeonly captures(none) initializes((0, 4)) %out, ptr captures(none) %in) noinline nounwind memory(argmem: readwrite) {
  %v = load volatile i32, ptr %in
  %w = add i32 %v, %v
  store i32 %w, ptr %out
  ret void
}

define i32 @main() {
  %slot = alloca i32
  %in = alloca i32
  store i32 21, ptr %in
  call void @callee(ptr writeonly initializes((0, 4)) %slot, ptr %in)
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 42
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

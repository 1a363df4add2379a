; RUN: %check-case %s %opt -passes=attune

; signext, range, returned and range metadata are all invalid on a struct result.
; They are dropped from the function and the call; the results are -3 and 8.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal signext range(i8 -4, 4) i8 @callee(ptr %out, i8 returned signext %x) noinline {
  store i32 8, ptr %out
  ret i8 %x
}

define i32 @main() {
  %slot = alloca i32
  %r = call signext range(i8 -4, 4) i8 @callee(ptr %slot, i8 returned signext -3), !range !0
  %ok1 = icmp eq i8 %r, -3
  %got2 = load i32, ptr %slot
  %ok2 = icmp eq i32 %got2, 8
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}
!0 = !{i8 -4, i8 4}

; RUN: %check-case %s %opt -passes=attune

; The callee looks at the address itself, so a temporary cannot stand in for it.
; The comparison is true for the global and false for the local.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@special = internal global i32 0

define internal i1 @callee(ptr %out) noinline {
  store i32 1, ptr %out
  %same = icmp eq ptr %out, @special
  ret i1 %same
}

define i32 @main() {
  %slot = alloca i32
  %a = call i1 @callee(ptr @special)
  %b = call i1 @callee(ptr %slot)
  %ok1 = icmp eq i1 %a, true
  %ok2 = icmp eq i1 %b, false
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

; RUN: %check-case %s %opt -passes=attune

; The store never runs, and the pointers are a read-only page and the end of a mapping.
; Writing the old value back would fault on the first, and loading it on the second.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@enabled = global i1 false
declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
declare i32 @munmap(ptr, i64)

define internal void @callee(ptr %out, i1 %c) noinline {
  br i1 %c, label %set, label %exit
set:
  store i32 1, ptr %out
  br label %exit
exit:
  ret void
}

define i32 @main() {
  %page = call ptr @mmap(ptr null, i64 8192, i32 1, i32 34, i32 -1, i64 0)
  %end = getelementptr i8, ptr %page, i64 4096
  %rc = call i32 @munmap(ptr %end, i64 4096)
  %c = load volatile i1, ptr @enabled
  call void @callee(ptr %page, i1 %c)
  call void @callee(ptr %end, i1 %c)
  %ok1 = icmp eq i32 %rc, 0
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

; A call in a funclet keeps its bundle.

; RUN: %opt -mtriple=x86_64-pc-windows-msvc -passes=attune -S %s | FileCheck %s

declare void @may_throw()
declare i32 @__CxxFrameHandler3(...)

define internal void @f(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define void @caller() personality ptr @__CxxFrameHandler3 {
  %v = alloca i32
  invoke void @may_throw() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  ; CHECK: call i32 @f() [ "funclet"(token %pad) ]
  call void @f(ptr %v) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The callee stores and then throws; noalias does not hide the slot from the handler.
; The handler sees 7.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_ZTIi = external constant ptr
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare i32 @__gxx_personality_v0(...)

define internal void @callee(ptr noalias %out) noinline {
  store i32 7, ptr %out
  %e = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)
  ret void
}

define i32 @main() personality ptr @__gxx_personality_v0 {
  %slot = alloca i32
  store i32 0, ptr %slot
  invoke void @callee(ptr %slot) to label %returned unwind label %caught
returned:
  ret i32 2
caught:
  %pad = landingpad { ptr, i32 } catch ptr null
  %e = extractvalue { ptr, i32 } %pad, 0
  %obj = call ptr @__cxa_begin_catch(ptr %e)
  call void @__cxa_end_catch()
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 7
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}

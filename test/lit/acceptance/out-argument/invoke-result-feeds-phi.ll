; RUN: %check-case %s %opt -passes=attune

; The callee can only throw before it stores. The invoke's normal block is shared and
; starts with a phi of the result, so the write-back needs a block of its own.
; The throwing call leaves 5; the returning call stores 7 and yields 3.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_ZTIi = external constant ptr
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare i32 @__gxx_personality_v0(...)

define internal i32 @callee(ptr %out, i1 %fail) noinline {
  br i1 %fail, label %throw, label %set
throw:
  %e = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)
  unreachable
set:
  store i32 7, ptr %out
  ret i32 3
}

define i32 @attempt(i1 %fail) noinline personality ptr @__gxx_personality_v0 {
entry:
  %slot = alloca i32
  store i32 5, ptr %slot
  %r = invoke i32 @callee(ptr %slot, i1 %fail) to label %join unwind label %caught
caught:
  %pad = landingpad { ptr, i32 } catch ptr null
  %e = extractvalue { ptr, i32 } %pad, 0
  %obj = call ptr @__cxa_begin_catch(ptr %e)
  call void @__cxa_end_catch()
  br label %join
join:
  %code = phi i32 [ %r, %entry ], [ 100, %caught ]
  %v = load i32, ptr %slot
  %sum = add i32 %code, %v
  ret i32 %sum
}

define i32 @main() {
  %a = call i32 @attempt(i1 true)
  %b = call i32 @attempt(i1 false)
  %ok1 = icmp eq i32 %a, 105
  %ok2 = icmp eq i32 %b, 10
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}

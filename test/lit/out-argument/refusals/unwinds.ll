; A handler would miss a store that was made before the exception.

; RUN: %{refused-x86}

declare void @may_throw()
declare i32 @__gxx_personality_v0(...)

; WHY-DAG: MayBeObserved: parameter 1 of `direct`
define internal void @direct(ptr %out) {
  store i32 1, ptr %out
  call void @may_throw()
  ret void
}

define i32 @call_direct() personality ptr @__gxx_personality_v0 {
  %v = alloca i32
  store i32 9, ptr %v
  invoke void @direct(ptr %v) to label %ok unwind label %caught
ok:
  %r = load i32, ptr %v
  ret i32 %r
caught:
  landingpad { ptr, i32 } catch ptr null
  %old = load i32, ptr %v
  ret i32 %old
}

; A function may unwind before its first store, or through a caller that does
; not catch.

; RUN: %{check-x86}

declare void @may_throw()
declare i32 @__gxx_personality_v0(...)

; CHECK-LABEL: define internal i32 @before()
define internal void @before(ptr %out) {
  call void @may_throw()
  store i32 1, ptr %out
  ret void
}

; CHECK: [[R:%.*]] = invoke i32 @before()
; CHECK: ret i32 [[R]]
; CHECK: ret i32 9
define i32 @call_before() personality ptr @__gxx_personality_v0 {
  %v = alloca i32
  store i32 9, ptr %v
  invoke void @before(ptr %v) to label %ok unwind label %caught
ok:
  %r = load i32, ptr %v
  ret i32 %r
caught:
  landingpad { ptr, i32 } catch ptr null
  %old = load i32, ptr %v
  ret i32 %old
}

; CHECK-LABEL: define internal i32 @after()
define internal void @after(ptr %out) {
  store i32 1, ptr %out
  call void @may_throw()
  ret void
}

define i32 @call_after() {
  %v = alloca i32
  call void @after(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

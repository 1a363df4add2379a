; The store after an invoke goes on its normal edge alone.

; RUN: %{check-x86}

declare void @may_throw()
declare i32 @__gxx_personality_v0(...)

define internal void @f(ptr %out) {
  call void @may_throw()
  store i32 1, ptr %out
  ret void
}

define void @caller(ptr %mem, i1 %c) personality ptr @__gxx_personality_v0 {
  %v = alloca i32
  call void @f(ptr %v)
  br i1 %c, label %try, label %join
try:
  ; CHECK:      [[R:%.*]] = invoke i32 @f()
  ; CHECK-NEXT:   to label %[[EDGE:.*]] unwind label %caught
  ; CHECK:      {{^}}[[EDGE]]:
  ; CHECK-NEXT: store i32 [[R]], ptr %mem
  ; CHECK-NEXT: br label %join
  invoke void @f(ptr %mem) to label %join unwind label %caught
join:
  ret void
caught:
  landingpad { ptr, i32 } catch ptr null
  ret void
}

; An unreachable invoke may be its own normal destination. Its results are then
; taken apart in a new block.

; RUN: %{check-x86}

declare i32 @__gxx_personality_v0(...)

define internal i32 @f(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

; CHECK: invoke { i32, i32 } @f()
; CHECK-NEXT: to label %returned
define void @caller() personality ptr @__gxx_personality_v0 {
  %v = alloca i32
  ret void
dead:
  invoke i32 @f(ptr %v) to label %dead unwind label %caught
caught:
  landingpad { ptr, i32 } cleanup
  ret void
}

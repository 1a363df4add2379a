; No one else can see a variable that never escapes, even if it stays in memory.

; REDEFINE: %{options} = no-clone
; RUN: %{check-x86}

declare void @anything()

; CHECK-LABEL: define internal i32 @f()
define internal void @f(ptr captures(none) %out) {
  store i32 1, ptr %out
  call void @anything()
  ret void
}

; CHECK-LABEL: @call_f(
; CHECK: call i32 @f()
; CHECK: = alloca [4 x i32]
; CHECK: [[R:%.*]] = call i32 @f()
; CHECK-NEXT: store i32 [[R]], ptr %mem
define i32 @call_f(i64 %i) {
  %v = alloca i32
  call void @f(ptr %v)
  %mem = alloca [4 x i32]
  call void @f(ptr %mem)
  %p = getelementptr i32, ptr %mem, i64 %i
  store i32 0, ptr %p
  %r = load i32, ptr %v
  ret i32 %r
}

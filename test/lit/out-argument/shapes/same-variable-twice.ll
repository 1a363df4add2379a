; Two parameters may point to different fields of one variable.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal { i32, i32 } @both()
define internal void @both(ptr %a, ptr %b) {
  store i32 1, ptr %a
  store i32 2, ptr %b
  ret void
}

define i32 @caller() {
  %v = alloca [2 x i32]
  %p = getelementptr i8, ptr %v, i64 4
  call void @both(ptr %p, ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller()
  %bad0 = icmp ne i32 %got0, 2
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

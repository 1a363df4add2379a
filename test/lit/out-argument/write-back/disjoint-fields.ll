; Two outputs may be written back to one object, if their bytes differ.

; REDEFINE: %{options} = no-clone
; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal { i32, i32 } @f()
define internal void @f(ptr %a, ptr %b) {
  store i32 1, ptr %a
  store i32 2, ptr %b
  ret void
}

@pair = global [2 x i32] zeroinitializer

define i32 @caller() {
  %a = alloca i32
  %b = alloca i32
  call void @f(ptr %a, ptr %b)
  call void @f(ptr getelementptr (i8, ptr @pair, i64 4), ptr @pair)
  %r = load i32, ptr @pair
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller()
  %bad0 = icmp ne i32 %got0, 2
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

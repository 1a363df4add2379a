; A caller may pass the middle of its variable, and the callee may go back from
; there.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @forwards()
define internal void @forwards(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_forwards() {
  %v = alloca [2 x i32]
  %inner = getelementptr i8, ptr %v, i64 4
  call void @forwards(ptr %inner)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

; CHECK-LABEL: define internal { i32, i32 } @backwards()
define internal void @backwards(ptr %out) {
  %p = getelementptr i8, ptr %out, i64 -4
  store i32 3, ptr %p
  store i32 1, ptr %out
  ret void
}

define i32 @call_backwards() {
  %v = alloca [2 x i32]
  %inner = getelementptr i8, ptr %v, i64 4
  call void @backwards(ptr %inner)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_forwards()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_backwards()
  %bad1 = icmp ne i32 %got1, 3
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

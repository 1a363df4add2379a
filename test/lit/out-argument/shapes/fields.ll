; Only the fields that are written come back, in the order of their offsets.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal { i32, float } @gap()
define internal void @gap(ptr %out) {
  %p = getelementptr i8, ptr %out, i64 8
  store float 2.0, ptr %p
  store i32 1, ptr %out
  ret void
}

define i32 @call_gap() {
  %v = alloca [3 x i32]
  store [3 x i32] [i32 7, i32 8, i32 9], ptr %v
  call void @gap(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @last()
define internal void @last(ptr %out) {
  %p = getelementptr i8, ptr %out, i64 12
  store i32 5, ptr %p
  ret void
}

define i32 @call_last() {
  %v = alloca [4 x i32]
  call void @last(ptr %v)
  %field = getelementptr i8, ptr %v, i64 12
  %r = load i32, ptr %field
  ret i32 %r
}

; CHECK-LABEL: define internal { i8, i32 } @aggregate()
define internal void @aggregate(ptr %out) {
  store { i8, i32 } { i8 1, i32 6 }, ptr %out
  ret void
}

define i32 @call_aggregate() {
  %v = alloca { i8, i32 }
  call void @aggregate(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_gap()
  %bad0 = icmp ne i32 %got0, 8
  %got1 = call i32 @call_last()
  %bad1 = icmp ne i32 %got1, 5
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_aggregate()
  %bad2 = icmp ne i32 %got2, 6
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

; A chain of external functions is copied all the way down.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-DAG: define internal i32 @leaf.{{.*}}()
define void @leaf(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-DAG: define internal i32 @middle.{{.*}}()
define void @middle(ptr %out) {
  call void @leaf(ptr %out)
  ret void
}

define i32 @call_middle() {
  %v = alloca i32
  call void @middle(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_middle()
  %bad0 = icmp ne i32 %got0, 1
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

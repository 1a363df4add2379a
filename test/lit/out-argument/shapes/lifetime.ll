; Lifetime markers do not keep the caller's variable in memory.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal i32 @f()
define internal void @f(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @caller(
; CHECK-NEXT: call i32 @f()
; CHECK-NEXT: ret i32
define i32 @caller() {
  %v = alloca i32
  call void @llvm.lifetime.start(i64 -1, ptr %v)
  call void @f(ptr %v)
  %r = load i32, ptr %v
  call void @llvm.lifetime.end(i64 -1, ptr %v)
  ret i32 %r
}

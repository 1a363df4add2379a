; A call keeps its convergence token.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s

; CHECK-LABEL: define internal i32 @f()
define internal void @f(ptr %out) convergent {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_f(
; CHECK: call i32 @f() [ "convergencectrl"(token %token) ]
define i32 @call_f() convergent {
  %v = alloca i32
  %token = call token @llvm.experimental.convergence.entry()
  call void @f(ptr %v) [ "convergencectrl"(token %token) ]
  %r = load i32, ptr %v
  ret i32 %r
}

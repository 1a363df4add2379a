; The result of the inner call becomes the outer call's own sum.

; XFAIL: !RecursiveResult
; RUN: opt %{gfx942} -S -passes=amdgpu-attributor %s | FileCheck %s
; CHECK: getelementptr ptr, ptr %links, i32 %own

define internal i32 @walk(ptr %links, i32 %depth) noinline {
entry:
  %own = add i32 %depth, 3
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %deeper, label %end
deeper:
  %less = add i32 %depth, -1
  %inner = call i32 @walk(ptr %links, i32 %less)
  %link = getelementptr ptr, ptr %links, i32 %inner
  %cell = load ptr, ptr %link
  store i32 1, ptr %cell
  br label %end
end:
  ret i32 %own
}

define amdgpu_kernel void @kernel(ptr %links, i32 %depth, ptr %out) {
  %sum = call i32 @walk(ptr %links, i32 %depth)
  store i32 %sum, ptr %out
  ret void
}

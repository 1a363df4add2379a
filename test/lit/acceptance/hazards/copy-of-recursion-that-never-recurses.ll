; RUN: %check-case %s %opt -passes=attune

; The kernel's call ends the recursion at once. No clone for that call may still name a
; recursive one, on which ptxas 13.0 crashes.
; EXPECT: kept

; CHECK-NOT: define internal float @callee.attune{{[0-9]*}}(ptr addrspace(1) {{([^}]|[[:space:]])*}}call float @callee

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define float @callee(ptr %ray, i32 %depth) noinline {
entry:
  %next = alloca [4 x float]
  %x = load float, ptr %ray
  %end = icmp eq i32 %depth, 0
  br i1 %end, label %stop, label %more
stop:
  ret float %x
more:
  %at = getelementptr inbounds float, ptr %next, i32 %depth
  store float %x, ptr %at
  store float %x, ptr %next
  %less = add i32 %depth, -1
  %y = call float @callee(ptr %next, i32 %less)
  %sum = fadd float %x, %y
  ret float %sum
}

define ptx_kernel void @kernel(ptr %rays) {
  %v = call float @callee(ptr %rays, i32 0)
  store float %v, ptr %rays
  ret void
}

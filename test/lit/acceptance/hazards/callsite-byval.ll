; RUN: %check-case %s %opt -passes=attune

; A call may mark an operand byval where its callee does not. The output verifies.
; EXPECT: any

target triple = "nvptx64-nvidia-cuda"

define internal void @h(ptr %o) {
  store i32 0, ptr %o
  ret void
}

define ptx_kernel void @k(ptr %g) {
  call void @h(ptr byval(i32) %g)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A plain pointer parameter of a CUDA kernel points to global memory.
; The callee's store uses addrspace(1).
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(1)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define ptx_kernel void @kernel(ptr %p) {
  call void @callee(ptr %p)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; CUDA's device malloc returns global memory, by its documentation. The store uses addrspace(1).
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(1)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

declare noalias ptr @malloc(i64)

define ptx_kernel void @kernel(ptr %out) {
  %p = call ptr @malloc(i64 64)
  store i32 701, ptr %p
  store ptr %p, ptr %out
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A slice is kept as two integers in a variable that a helper reads. The address is never changed.
; The store uses addrspace(1).
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(1)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define internal void @callee(ptr %slice) noinline {
  %address = load i64, ptr %slice
  %p = inttoptr i64 %address to ptr
  %length.at = getelementptr inbounds i8, ptr %slice, i64 8
  %length = load i64, ptr %length.at
  %at = getelementptr inbounds i32, ptr %p, i64 %length
  store i32 701, ptr %at
  ret void
}

define ptx_kernel void @kernel(ptr %buffer, i64 %length) {
  %slice = alloca { i64, i64 }
  %address = ptrtoint ptr %buffer to i64
  store i64 %address, ptr %slice
  %length.at = getelementptr inbounds i8, ptr %slice, i64 8
  store i64 %length, ptr %length.at
  call void @callee(ptr %slice)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A pointer and a length travel together as one first-class struct, like a slice.
; The store through the extracted pointer uses addrspace(3).
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(3)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @callee({ ptr, i64 } %slice) noinline {
  %p = extractvalue { ptr, i64 } %slice, 0
  store i32 701, ptr %p
  ret void
}

define ptx_kernel void @kernel(i64 %n) {
  %a = insertvalue { ptr, i64 } poison, ptr addrspacecast (ptr addrspace(3) @tile to ptr), 0
  %b = insertvalue { ptr, i64 } %a, i64 %n, 1
  call void @callee({ ptr, i64 } %b)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The host passes a struct of pointers by value, and the kernel hands one to a helper.
; The store uses addrspace(1).
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(1)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target triple = "nvptx64-nvidia-cuda"

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define ptx_kernel void @kernel(ptr byval({ i64, ptr }) align 8 %view) {
  %field = getelementptr inbounds i8, ptr %view, i64 8
  %data = load ptr, ptr %field
  call void @callee(ptr %data)
  ret void
}

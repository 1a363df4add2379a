; RUN: %check-case %s %opt -passes=attune

; An NVPTX alloca has a generic type but is local memory.
; The callee's store uses addrspace(5); lifetime markers must still name the alloca itself.
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(5)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

declare void @observe(ptr)

define internal void @callee(ptr %p, i64 %i) noinline {
  %q = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 701, ptr %q
  ret void
}

define ptx_kernel void @kernel(i64 %i) {
  %slot = alloca [8 x i32]
  call void @llvm.lifetime.start.p0(i64 -1, ptr %slot)
  call void @callee(ptr %slot, i64 %i)
  call void @observe(ptr %slot)
  call void @llvm.lifetime.end.p0(i64 -1, ptr %slot)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The caller passes shared memory, but a byval parameter points at a copy on the stack.
; The store is generic or local, never shared.
; EXPECT: kept

; CHECK: store i32 901, ptr {{%|addrspace\(5\)}}

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global i32 poison
declare void @observe(ptr)

define internal void @callee(ptr byval(i32) align 4 %p) noinline {
  store i32 901, ptr %p
  call void @observe(ptr %p)
  ret void
}

define ptx_kernel void @kernel() {
  call void @callee(ptr byval(i32) align 4 addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

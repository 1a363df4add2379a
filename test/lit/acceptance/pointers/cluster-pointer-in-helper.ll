; RUN: %check-case %s %opt -passes=attune

; A pointer to another block's shared memory is passed to a helper as a generic one. The
; helper's store uses addrspace(7).
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(7)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [64 x i32] undef

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define ptx_kernel void @kernel(i32 %rank) {
  %remote = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) @tile, i32 %rank)
  %p = addrspacecast ptr addrspace(7) %remote to ptr
  call void @callee(ptr %p)
  ret void
}

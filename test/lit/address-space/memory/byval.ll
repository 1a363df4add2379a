; A byval parameter points to a copy. It starts with the caller's pointers, and
; what the callee writes to it never reaches the caller.

; RUN: %{check-amdgpu}
; RUN: %{opt-nvptx} -passes='attune<no-by-value>' | FileCheck %s --check-prefixes=CHECK,NVPTX

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: @callee(ptr byval({ ptr, ptr }) %copy)
define internal void @callee(ptr byval({ ptr, ptr }) %copy) noinline {
  ; NVPTX: %first = load ptr, ptr addrspace(5)
  %first = load ptr, ptr %copy
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %first
  %slot = getelementptr inbounds i8, ptr %copy, i64 8
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %slot
  %second = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %second,
  store i32 2, ptr %second
  ret void
}

define void @caller() {
  %pair.stack = alloca { ptr, ptr }, addrspace(5)
  %pair = addrspacecast ptr addrspace(5) %pair.stack to ptr
  %slot = getelementptr inbounds i8, ptr %pair, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %pair
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  call void @callee(ptr byval({ ptr, ptr }) %pair)
  %second = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %second
  ret void
}

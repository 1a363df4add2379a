; A variable that only this module can name holds its initializer and what the
; module stores. Others may write one that is exported, listed or the host's.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

@internal = internal addrspace(1) global ptr null
@initialized = internal addrspace(1) global ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
@exported = addrspace(1) global ptr null
@hosts = internal addrspace(1) externally_initialized global ptr null
@listed = internal addrspace(1) global ptr null
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @listed to ptr)], section "llvm.metadata"

define void @set() {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) @internal
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) @initialized
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) @exported
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) @hosts
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) @listed
  ret void
}

define void @use() {
  %internal = load ptr, ptr addrspace(1) @internal
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %internal
  %initialized = load ptr, ptr addrspace(1) @initialized
  ; CHECK: store i32 2, ptr %initialized,
  store i32 2, ptr %initialized
  %exported = load ptr, ptr addrspace(1) @exported
  ; CHECK: store i32 3, ptr %exported,
  store i32 3, ptr %exported
  %hosts = load ptr, ptr addrspace(1) @hosts
  ; CHECK: store i32 4, ptr %hosts,
  store i32 4, ptr %hosts
  %listed = load ptr, ptr addrspace(1) @listed
  ; CHECK: store i32 5, ptr %listed,
  store i32 5, ptr %listed
  ret void
}

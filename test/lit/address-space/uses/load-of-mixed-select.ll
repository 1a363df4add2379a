; On NVPTX a branch around one load is a predicate. So a plain load from a select
; of a private pointer and another becomes one load from each space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define i32 @private_or_global(i1 %c, ptr addrspace(1) %g) {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  %p = select i1 %c, ptr %local, ptr %global
  ; AMDGPU:     load i32, ptr %p,
  ; NVPTX:      br i1 %{{.*}}, label %[[TRUE:.*]], label %[[FALSE:.*]]
  ; NVPTX:      [[TRUE]]:
  ; NVPTX-NEXT: load i32, ptr addrspace(5)
  ; NVPTX:      [[FALSE]]:
  ; NVPTX-NEXT: load i32, ptr addrspace(1) %g,
  ; NVPTX:      phi i32
  %v = load i32, ptr %p
  ret i32 %v
}

define void @others(i1 %c, ptr %unknown) {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  ; CHECK: @others(
  ; CHECK-NOT: br i1
  %not.private = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: load i32, ptr %not.private,
  load i32, ptr %not.private
  %not.known = select i1 %c, ptr %local, ptr %unknown
  ; CHECK: load i32, ptr %not.known,
  load i32, ptr %not.known
  %volatile = select i1 %c, ptr %local, ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: load volatile i32, ptr %volatile,
  load volatile i32, ptr %volatile
  %stored = select i1 %c, ptr %local, ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: store i32 1, ptr %stored,
  store i32 1, ptr %stored
  ret void
}

; On NVPTX a result that may be null stays generic if a caller observes it,
; unless it is global and so has its generic bits.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; AMDGPU: ptr addrspace(3) @find_shared(
; NVPTX: ptr @find_shared(
define internal ptr @find_shared(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  ret ptr %p
}

; CHECK: ptr addrspace(1) @find_global(
define internal ptr @find_global(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr null
  ret ptr %p
}

declare void @observe(ptr, ptr)

define void @caller(i1 %c) {
  %shared = call ptr @find_shared(i1 %c)
  %global = call ptr @find_global(i1 %c)
  call void @observe(ptr %shared, ptr %global)
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %shared
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %global
  ret void
}

; AMDGPU's constant memory is global memory, so the two merge. NVPTX's is apart.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@buffer = addrspace(1) global [64 x i32] zeroinitializer
@table = addrspace(4) constant [64 x i32] zeroinitializer

define i32 @f(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr)
  ; AMDGPU: load i32, ptr addrspace(1)
  ; NVPTX: load i32, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}

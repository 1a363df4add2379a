; A select has a space if both arms have it. Null and poison agree with any.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f(ptr addrspace(3) %s, ptr %unknown, i1 %c) {
  %other = addrspacecast ptr addrspace(3) %s to ptr
  %same = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %other
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %same
  %or.null = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %or.null
  %or.poison = select i1 %c, ptr poison, ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: store i32 3, ptr addrspace(1)
  store i32 3, ptr %or.poison
  %mixed = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: store i32 4, ptr %mixed,
  store i32 4, ptr %mixed
  %or.unknown = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %unknown
  ; CHECK: store i32 5, ptr %or.unknown,
  store i32 5, ptr %or.unknown
  ret void
}

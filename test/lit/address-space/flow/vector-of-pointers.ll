; Lanes carry pointers as fields do.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f(ptr addrspace(3) %s) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %half = insertelement <2 x ptr> poison, ptr %shared, i32 0
  %both = insertelement <2 x ptr> %half, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 1
  %first = extractelement <2 x ptr> %both, i32 0
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %first
  %second = extractelement <2 x ptr> %both, i32 1
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %second
  ret void
}

define void @any_lane(i32 %i) {
  %p = extractelement <2 x ptr> <ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)>, i32 %i
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

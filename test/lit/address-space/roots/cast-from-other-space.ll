; Only spaces 1, 3, 4 and 5 are inferred. A cast from any other, such as
; Julia's tracked pointers, is an unknown root, alone or merged.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f(ptr addrspace(10) %tracked, i1 %c) {
  %p = addrspacecast ptr addrspace(10) %tracked to ptr
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  %merged = select i1 %c, ptr %p, ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: store i32 2, ptr %merged,
  store i32 2, ptr %merged
  ret void
}

; An offset from null is an integer in disguise, and may reach any space.

; RUN: %{check-amdgpu}
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

define void @f(i64 %bits, i1 %c) {
  %made = getelementptr i8, ptr null, i64 %bits
  %p = select i1 %c, ptr %made, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

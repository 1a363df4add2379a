; A variable of the generic space lives in global memory.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@counter = global i32 0

define void @f() {
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr @counter
  ret void
}

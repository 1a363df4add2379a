; Only the unchanged bits of a pointer, over a cast that changes none, keep its
; space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

define void @unchanged(ptr addrspace(1) %g) {
  %bits = ptrtoint ptr addrspace(1) %g to i64
  %p = inttoptr i64 %bits to ptr
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define void @unchanged_generic(ptr addrspace(3) %s) {
  %generic = addrspacecast ptr addrspace(3) %s to ptr
  %bits = ptrtoint ptr %generic to i64
  %p = inttoptr i64 %bits to ptr
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  ret void
}

define void @shared_offset(ptr addrspace(3) %s) {
  %bits = ptrtoint ptr addrspace(3) %s to i64
  %p = inttoptr i64 %bits to ptr
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

define void @arithmetic(ptr addrspace(1) %g, i64 %distance) {
  %bits = ptrtoint ptr addrspace(1) %g to i64
  %sum = add i64 %bits, %distance
  %p = inttoptr i64 %sum to ptr
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

define void @truncated(ptr addrspace(1) %g) {
  %bits = ptrtoint ptr addrspace(1) %g to i32
  %p = inttoptr i32 %bits to ptr
  ; CHECK: store i32 5, ptr %p,
  store i32 5, ptr %p
  ret void
}

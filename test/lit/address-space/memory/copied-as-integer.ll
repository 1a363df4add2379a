; LLVM turns a small memcpy into an integer load and store, which still carry
; the pointer.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @f() {
  %from.stack = alloca ptr, addrspace(5)
  %from = addrspacecast ptr addrspace(5) %from.stack to ptr
  %to.stack = alloca ptr, addrspace(5)
  %to = addrspacecast ptr addrspace(5) %to.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %from
  %bits = load i64, ptr %from
  store i64 %bits, ptr %to
  %p = load ptr, ptr %to
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

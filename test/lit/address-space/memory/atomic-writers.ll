; An exchange writes the pointer that it is given, and reads like a load.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

@agree = internal addrspace(3) global ptr poison
@differ = internal addrspace(3) global ptr poison

define amdgpu_kernel void @kernel(ptr %global) {
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr addrspace(3) @agree
  %old = atomicrmw xchg ptr addrspace(3) @agree, ptr %global monotonic
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %old

  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr addrspace(3) @differ
  cmpxchg ptr addrspace(3) @differ, ptr %global, ptr addrspacecast (ptr addrspace(3) @tile to ptr) monotonic monotonic
  %p = load ptr, ptr addrspace(3) @differ
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

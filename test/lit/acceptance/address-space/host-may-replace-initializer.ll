; RUN: %check-case %s %opt -passes=attune

; The slot starts out pointing at constant memory, and the host may overwrite it with a
; global pointer. Either is possible, so the load stays generic.
; EXPECT: kept

; CHECK: load i32, ptr %

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) externally_initialized constant i32 7
@slot = addrspace(4) externally_initialized constant ptr addrspacecast (ptr addrspace(4) @table to ptr)

define ptx_kernel void @kernel(ptr addrspace(1) %out) {
  %p = load ptr, ptr addrspacecast (ptr addrspace(4) @slot to ptr)
  %v = load i32, ptr %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}

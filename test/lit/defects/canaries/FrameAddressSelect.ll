; The address of one array is computed between the comparison and the select.
; LLVM 23 gets this case right where the stack is not a buffer.

; XFAIL: !FrameAddressSelect
; RUN: %if !llvm-23 %{ llc %{gfx942} < %s | %{clobbers} %}
; RUN: llc %{amdgpu} < %s | %{clobbers}

@setting = addrspace(4) externally_initialized constant i32 0

declare void @use(ptr addrspace(5))

define void @function() {
  %up = alloca [40 x i32], addrspace(5)
  %down = alloca [40 x i32], addrspace(5)
  %mode = load i32, ptr addrspace(4) @setting
  %plain = icmp eq i32 %mode, 0
  %row = select i1 %plain, ptr addrspace(5) %up, ptr addrspace(5) %down
  call void @use(ptr addrspace(5) %row)
  ret void
}

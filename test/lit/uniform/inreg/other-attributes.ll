; `inreg` excludes the attributes that pass a pointer in another way, even if only a call has one.

; REDEFINE: %{options} = no-out-args
; RUN: %{attune} | not grep ' inreg '

define internal void @by_reference(ptr addrspace(1) byref(i32) %p) {
  store volatile i32 1, ptr addrspace(1) %p
  ret void
}

define internal void @plain(ptr addrspace(1) %p) {
  store volatile i32 1, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %p) {
  call void @by_reference(ptr addrspace(1) byref(i32) %p)
  call void @plain(ptr addrspace(1) nest %p)
  ret void
}

; The host puts global pointers in a kernel's byref parameter. In constant
; memory that is AMDGPU's own rule, which no parameter turns off.

; RUN: %{check-amdgpu}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s

define internal void @callee(ptr %view) {
  %p = load ptr, ptr %view
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(4) byref({ ptr, i64 }) %view) {
  %generic = addrspacecast ptr addrspace(4) %view to ptr
  call void @callee(ptr %generic)
  ret void
}

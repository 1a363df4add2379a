; The host puts global pointers in a kernel's aggregate parameter.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF

define amdgpu_kernel void @kernel({ i64, [2 x ptr] } %view, i64 %bits) {
  %p = extractvalue { i64, [2 x ptr] } %view, 1, 1
  ; CHECK: store i32 1, ptr addrspace(1)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  ; So is an integer, if it is an address.
  %q = inttoptr i64 %bits to ptr
  ; CHECK: store i32 2, ptr addrspace(1)
  ; OFF: store i32 2, ptr %q,
  store i32 2, ptr %q
  ret void
}

define void @function({ ptr, i64 } %view) {
  %p = extractvalue { ptr, i64 } %view, 0
  ; CHECK: store i32 3, ptr %p,
  ; OFF: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

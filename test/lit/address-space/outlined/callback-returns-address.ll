; A broker may hand on what its callback returns. So an address that the callback
; returns escapes, also by a `returned` parameter.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: sed 's/ptr returned/ptr/' %s | %opt %{amdgpu} -passes=attune -S | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

declare !callback !0 ptr @broker(ptr, ptr)

define internal ptr @callback(ptr returned %slot) {
  ret ptr %slot
}

define amdgpu_kernel void @kernel(ptr %global) {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  %alias = call ptr @broker(ptr @callback, ptr %slot)
  store ptr %global, ptr %alias
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

!0 = !{!1}
!1 = !{i64 0, i64 1, i1 false}

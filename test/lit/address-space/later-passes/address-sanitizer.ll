; AMDGPU's address sanitizer moves shared variables to global memory, and their
; generic addresses with them. In such a module no pointer is taken for shared,
; even in a function that is not sanitized. Other spaces are still inferred.

; RUN: %{opt-amdgpu} -passes=attune,amdgpu-sw-lower-lds -amdgpu-asan-instrument-lds=false | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --check-prefix=SHARED
; RUN: sed 's/) sanitize_address/)/' %s | %opt %{amdgpu} -passes=attune -S | FileCheck %s --check-prefix=SHARED

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @callee(ptr %slot) noinline {
  ; CHECK: %p = load ptr, ptr addrspace(5) %slot
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr %p,
  ; SHARED: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(i32 %i) sanitize_address {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %element = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  %p = addrspacecast ptr addrspace(3) %element to ptr
  store ptr %p, ptr %slot
  call void @callee(ptr %slot)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nosanitize_address", i32 1}

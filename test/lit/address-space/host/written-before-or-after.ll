; A pointer in global memory is the host's, and so global, unless the launch may
; have written it by then.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF

@tile = internal addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @after(ptr %table.of.pointers) {
  %row = load ptr, ptr %table.of.pointers
  %p = load ptr, ptr %row
  ; CHECK: store i32 1, ptr addrspace(1)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %row
  ret void
}

define amdgpu_kernel void @before(ptr %slot, ptr %other) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %other
  %p = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %p,
  ; OFF: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

define amdgpu_kernel void @on_an_earlier_trip(ptr %slot, i1 %c) {
entry:
  br label %loop
loop:
  %p = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr %p,
  ; OFF: store i32 3, ptr %p,
  store i32 3, ptr %p
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define amdgpu_kernel void @only_other_spaces_before(ptr %slot) {
  %local.stack = alloca ptr, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %local
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  %p = load ptr, ptr %slot
  ; CHECK: store i32 4, ptr addrspace(1)
  ; OFF: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

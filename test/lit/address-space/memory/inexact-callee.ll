; The linker may pick a body of an ODR function that was optimized differently.
; Only a private copy tells what the function does to the caller's memory.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-clone>' | FileCheck %s --check-prefix=OFF

@tile = internal addrspace(3) global [64 x i32] poison

define linkonce_odr void @initialize(ptr %slot) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  ret void
}

define void @caller() {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  call void @initialize(ptr %slot)
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr addrspace(3)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

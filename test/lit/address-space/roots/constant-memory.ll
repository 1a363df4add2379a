; A pointer in constant memory is the host's, and so global. That is AMDGPU's
; own rule; on NVPTX it is an assumption about CUDA, and can be turned off.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF
; RUN: %opt -mtriple=nvptx64-nvidia-nvcl -passes=attune -S %s | FileCheck %s --check-prefix=OFF

@settings = addrspace(4) externally_initialized global [4 x ptr] zeroinitializer

define void @variable(i32 %i) {
  %slot = getelementptr inbounds ptr, ptr addrspacecast (ptr addrspace(4) @settings to ptr), i32 %i
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr addrspace(1)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

define void @any_address(ptr addrspace(4) %slot) {
  %p = load ptr, ptr addrspace(4) %slot
  ; CHECK: store i32 2, ptr addrspace(1)
  ; OFF: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

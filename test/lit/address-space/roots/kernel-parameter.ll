; A kernel's pointer parameter is global by the target's own rule, and keeps its
; type. OpenCL on NVPTX has no such rule, and no target has it for a function.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %s | %opt -mtriple=nvptx64-nvidia-nvcl -passes=attune -S \
; RUN:   | FileCheck %s --check-prefix=OFF

; CHECK: @kernel(ptr %p)
define amdgpu_kernel void @kernel(ptr %p) {
  ; CHECK: store i32 1, ptr addrspace(1)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

define void @function(ptr %p) {
  ; CHECK: store i32 2, ptr %p,
  ; OFF: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

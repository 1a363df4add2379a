; RUN: %check-case %s %opt -passes=attune

; One kernel leaves the generic address of a constant table in a buffer, so another's load
; through that buffer stays generic.
; EXPECT: kept

; CHECK: %v = load float, ptr %

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@curve = internal addrspace(4) constant [2 x float] [float 1.0, float 2.0]

define ptx_kernel void @setup(ptr %material) {
  store ptr addrspacecast (ptr addrspace(4) @curve to ptr), ptr %material
  ret void
}

define ptx_kernel void @render(ptr %material, ptr %out) {
  %table = load ptr, ptr %material
  %v = load float, ptr %table
  store float %v, ptr %out
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A kernel's const restrict buffer is read in a helper. In the kernel that load would be
; ld.global.nc; the helper's needs !invariant.load for it.
; EXPECT: optimized

; CHECK: load float, ptr addrspace(1) {{.*}}!invariant.load

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define internal float @callee(ptr noalias readonly captures(none) %in, i32 %i) noinline {
  %at = getelementptr inbounds float, ptr %in, i32 %i
  %x = load float, ptr %at
  ret float %x
}

define ptx_kernel void @kernel(ptr noalias readonly captures(none) %in, ptr noalias %out) {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x = call float @callee(ptr %in, i32 %i)
  %at = getelementptr inbounds float, ptr %out, i32 %i
  store float %x, ptr %at
  ret void
}

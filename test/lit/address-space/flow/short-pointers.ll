; With NVPTX's short pointers, the data layout gives the width of a narrow mask.

; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

target datalayout = "e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

define void @f(ptr addrspace(3) %s) {
  %p = addrspacecast ptr addrspace(3) %s to ptr
  ; CHECK: @llvm.ptrmask.p3.i32(ptr addrspace(3) %s, i32 -16)
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -16)
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %aligned
  ret void
}

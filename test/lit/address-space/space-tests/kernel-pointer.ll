; A kernel's pointer is global even if it is null.

; RUN: %opt %{nvptx} -passes=attune,instcombine -S %s | FileCheck %s

; CHECK-LABEL: @is_global(
; CHECK-NEXT: ret i1 true
define internal i1 @is_global(ptr %p) noinline {
  %holds = call i1 @llvm.nvvm.isspacep.global(ptr %p)
  ret i1 %holds
}

define ptx_kernel void @kernel(ptr %buffer) {
  %holds = call i1 @is_global(ptr %buffer)
  store i1 %holds, ptr %buffer
  ret void
}

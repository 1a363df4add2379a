; NVPTX gets the regroupings that add no instruction, across calls too, and never `inreg`.

; REDEFINE: %{target} = %{nvptx}
; RUN: %{check}
; RUN: not grep -E 'inreg|convergent|nomerge' %t.ll

; CHECK-LABEL: define internal i32 @callee(
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2
; CHECK-NEXT: %r = add i32 %d, [[G]]
define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

; CHECK-LABEL: @kernel(
; CHECK:      [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u
; CHECK-NEXT: %run = getelementptr [8 x i32], ptr addrspace(1) [[B]], i32 %d
; CHECK:      %summed = getelementptr i32, ptr addrspace(1) %base, i32 %sum
define ptx_kernel void @kernel(ptr addrspace(1) %base, i32 %u) {
  %d = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %v = call i32 @callee(i32 %d, i32 %u, i32 %block)
  %run = getelementptr [8 x i32], ptr addrspace(1) %base, i32 %d, i32 %u
  store i32 %v, ptr addrspace(1) %run
  %sum = add nsw i32 %d, %u
  %summed = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  store i32 %v, ptr addrspace(1) %summed
  ret void
}

; A select of a frame address is narrowed like any other. Its condition is hidden unless that is
; sure to differ by lane, or the function is a kernel, whose frame addresses are constants.

; RUN: %{attune} | FileCheck %s
; RUN: %{survives}
; RUN: %{stable}

; CHECK-LABEL: @scalar(
; CHECK: %n.hidden = call i32 asm "", "=v,0"(i32 %n)
; CHECK-NEXT: %c.hidden = icmp ne i32 %n.hidden, 0
; CHECK-NEXT: select i1 %c.hidden, ptr addrspace(5) %slot.stack
define void @scalar(i32 inreg %n) {
  %slot.stack = alloca [4 x i32], addrspace(5)
  %c = icmp ne i32 %n, 0
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %p = select i1 %c, ptr %slot, ptr null
  store volatile i32 1, ptr addrspace(5) %slot.stack
  store i32 1, ptr %p
  ret void
}

; A link may inline this one into a caller whose operand is uniform.
; CHECK-LABEL: @may_be_inlined(
; CHECK: call i32 asm "", "=v,0"
define void @may_be_inlined(i1 %c) {
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  store volatile i32 2, ptr addrspace(5) %p
  ret void
}

; CHECK-LABEL: @through_table(
; CHECK: load ptr addrspace(5), ptr addrspace(5) %slot.hidden
define void @through_table(i32 inreg %n) noinline {
  %a = alloca [40 x i32], addrspace(5)
  %b = alloca [40 x i32], addrspace(5)
  %rows = alloca [2 x ptr addrspace(5)], addrspace(5)
  store ptr addrspace(5) %a, ptr addrspace(5) %rows
  %second = getelementptr inbounds i8, ptr addrspace(5) %rows, i32 4
  store ptr addrspace(5) %b, ptr addrspace(5) %second
  %slot = getelementptr inbounds ptr addrspace(5), ptr addrspace(5) %rows, i32 %n
  %row = load ptr addrspace(5), ptr addrspace(5) %slot
  store volatile i32 2, ptr addrspace(5) %row
  ret void
}

; CHECK-LABEL: @divergent(
; CHECK-NOT: asm
define void @divergent(i1 %c) noinline {
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  store volatile i32 2, ptr addrspace(5) %p
  ret void
}

define amdgpu_kernel void @kernel(i1 %c) {
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  store volatile i32 2, ptr addrspace(5) %p
  ret void
}

; Outside a kernel, AMDGPU computes a frame address between a scalar comparison
; and its select, which clobbers the condition. The back end folds a cast into
; the select, so its result is not cast to private either.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks-output=%t.yaml -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml

; LLVM 22 miscompiles @scalar without Attune too.
; RUN: llvm-extract -delete -func=scalar -S %t.ll | %{llc-amdgpu} -o %t.s

; CHECK-LABEL: define internal ptr @returned(
; CHECK: select i1 %c, ptr %slot, ptr null
define internal ptr @returned(i32 inreg %n) {
  %slot.stack = alloca [4 x i32], addrspace(5)
  %c = icmp ne i32 %n, 0
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %p = select i1 %c, ptr %slot, ptr null
  ret ptr %p
}

define amdgpu_kernel void @kernel() {
  call ptr @returned(i32 inreg 0)
  ret void
}

; CHECK-LABEL: @scalar(
; CHECK: store i32 1, ptr %p,
; YAML: Name: SelectOfFrameAddress
; YAML-NEXT: Function: scalar
define void @scalar(i32 inreg %n) {
  %slot.stack = alloca [4 x i32], addrspace(5)
  %c = icmp ne i32 %n, 0
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %p = select i1 %c, ptr %slot, ptr null
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @divergent(
; CHECK: store i32 2, ptr addrspace(5)
define void @divergent(i32 %n) {
  %slot.stack = alloca [4 x i32], addrspace(5)
  %c = icmp ne i32 %n, 0
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %p = select i1 %c, ptr %slot, ptr null
  store i32 2, ptr %p
  ret void
}

; From gfx1250 on, a generic pointer may reach the stack of another lane, and a private one cannot.
; So a pointer that another lane may have computed is not private there, nor on a chip without a name.

; DEFINE: %{on} = %opt -mtriple=amdgcn-amd-amdhsa -passes=attune -S %s
; RUN: %{on} -mcpu=gfx1250 -pass-remarks-output=%t.yaml | FileCheck %s --check-prefixes=CHECK,SHARED
; RUN: grep -c 'Name: *OtherLanesStack' %t.yaml | grep -x 2
; RUN: %{on} | FileCheck %s --check-prefixes=CHECK,SHARED
; RUN: %{on} -mcpu=gfx1201 | FileCheck %s --check-prefixes=CHECK,OWN

@box = internal addrspace(3) global ptr poison

define amdgpu_kernel void @kernel(ptr addrspace(1) %table) {
  %mine.stack = alloca i32, addrspace(5)
  %slot = alloca ptr, addrspace(5)
  %mine = addrspacecast ptr addrspace(5) %mine.stack to ptr

  ; CHECK: store i32 1, ptr addrspace(5)
  store ptr %mine, ptr addrspace(5) %slot
  %kept = load ptr, ptr addrspace(5) %slot
  store i32 1, ptr %kept

  ; SHARED: store i32 2, ptr %published
  ; OWN: store i32 2, ptr addrspace(5)
  store ptr %mine, ptr addrspace(3) @box
  %published = load ptr, ptr addrspace(3) @box
  store i32 2, ptr %published

  ; SHARED: store i32 3, ptr %first
  ; OWN: store i32 3, ptr addrspace(5)
  %first = call ptr @llvm.amdgcn.readfirstlane(ptr %mine)
  store i32 3, ptr %first
  ret void
}

define void @tested(ptr %p) {
  %is.private = call i1 @llvm.amdgcn.is.private(ptr %p)
  br i1 %is.private, label %then, label %end
then:
  ; SHARED: store i32 4, ptr %p
  ; OWN: store i32 4, ptr addrspace(5)
  store i32 4, ptr %p
  br label %end
end:
  ret void
}

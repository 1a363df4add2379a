; A test of a pointer with one space folds, unless null would answer otherwise.

; RUN: %{check-amdgpu}
; RUN: sed s/amdgcn.is.shared/nvvm.isspacep.shared/ %s | %opt %{nvptx} -passes=attune -S | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define i1 @shared() {
  %is = call i1 @llvm.amdgcn.is.shared(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; CHECK: ret i1 true
  ret i1 %is
}

define i1 @global() {
  %is = call i1 @llvm.amdgcn.is.shared(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ; CHECK: ret i1 false
  ret i1 %is
}

; CHECK: @shared_or_null(ptr %p)
define internal i1 @shared_or_null(ptr %p) {
  %is = call i1 @llvm.amdgcn.is.shared(ptr %p)
  ; CHECK: ret i1 %is
  ret i1 %is
}

define i1 @caller(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %is = call i1 @shared_or_null(ptr %p)
  ret i1 %is
}

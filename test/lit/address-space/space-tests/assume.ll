; An assumption holds after it, also in a callee, and only if it implies the test.

; RUN: %{check-amdgpu}
; RUN: sed s/amdgcn.is.shared/nvvm.isspacep.shared/ %s | %opt %{nvptx} -passes=attune -S | FileCheck %s

declare void @may_not_return()

; CHECK: @callee(ptr addrspace(3) %p)
define internal void @callee(ptr %p) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

define void @conjunction(ptr %p, i1 %c) {
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  call void @may_not_return()
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %both = and i1 %c, %is.shared
  call void @llvm.assume(i1 %both)
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %p
  call void @callee(ptr %p)
  ret void
}

define void @disjunction(ptr %p, i1 %c) {
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %either = or i1 %c, %is.shared
  call void @llvm.assume(i1 %either)
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

; A GEP without `inbounds` may lead to another object.
define void @other_object(ptr %p, i64 %distance) {
  %far = getelementptr i8, ptr %p, i64 %distance
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %far)
  call void @llvm.assume(i1 %is.shared)
  ; CHECK: store i32 5, ptr %p,
  store i32 5, ptr %p
  ret void
}

; InstCombine replaces an alloca by the unchanging memory that it is a copy of.
; Our cast to the private space must not land on that memory, whether the copy
; is made here or by a callee that is inlined later.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes='inline,instcombine' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='inline,instcombine' -S | FileCheck %s --check-prefix=UNPINNED

; CHECK-LABEL: @copies(
; CHECK: alloca
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @copies(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)
define i32 @copies(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %local = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %local, ptr align 4 %source, i64 256, i1 false)
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

define internal void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 256, i1 false)
  ret void
}

; CHECK-LABEL: @callee_copies(
; CHECK: alloca
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @callee_copies(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)
define i32 @callee_copies(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %local = alloca [64 x i32], align 4
  call void @copy(ptr %local, ptr %source)
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

; A store of an alloca's address is no write to it. Once the slot is gone,
; InstCombine would replace the alloca by the source of its one copy.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes='default<O3>,default<O3>' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='default<O3>,default<O3>' -S | FileCheck %s --check-prefix=UNPINNED

; CHECK-LABEL: @caller(
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @caller(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)

define internal i32 @get(ptr %box, i64 %i) {
  %p = load ptr, ptr %box
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

define i32 @caller(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %local = alloca [64 x i32], align 4
  %box = alloca ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %local, ptr align 4 %source, i64 256, i1 false)
  store ptr %local, ptr %box
  %v = call i32 @get(ptr %box, i64 %i)
  ret i32 %v
}

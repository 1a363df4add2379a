; A function that is linked later may fill an alloca by one copy, and InstCombine
; then replaces the alloca by the source. No cast of ours may be left on that.

; RUN: split-file %s %t
; RUN: %opt %{nvptx} -passes='lto-pre-link<O3>' %t/caller.ll -o %t/caller.bc
; RUN: %opt %{nvptx} -passes='lto-pre-link<O3>' %t/callee.ll -o %t/callee.bc
; RUN: llvm-link %t/caller.bc %t/callee.bc | %opt %{nvptx} -passes='lto<O3>' -S | FileCheck %s

; CHECK-LABEL: @caller(
; CHECK-NEXT: %element = getelementptr inbounds {{i32|\[4 x i8\]}}, ptr %source,
; CHECK-NEXT: load i32, ptr %element,

;--- caller.ll
declare void @copy(ptr, ptr)

define i32 @caller(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %local = alloca [64 x i32], align 4
  call void @copy(ptr %local, ptr %source)
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

;--- callee.ll
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 256, i1 false)
  ret void
}

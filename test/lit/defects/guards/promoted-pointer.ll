; A function that Attune makes internal keeps its write when LLVM promotes its parameter.

; RUN: %opt %{nvptx} -O3 -S %s | FileCheck %s
; RUN: %opt %{nvptx} -attune-options=closed-world -O3 -S %s | FileCheck %s

define void @mark(ptr %view) noinline nounwind willreturn memory(write, argmem: read) {
  %cell = load ptr, ptr %view
  store i32 7, ptr %cell
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK-NOT: store i32 1, ptr addrspace(1)
; CHECK: ret void
define ptx_kernel void @kernel(ptr addrspace(1) %out) {
  %cell = alloca i32
  %view = alloca ptr
  store ptr %cell, ptr %view
  store i32 1, ptr %cell
  call void @mark(ptr %view)
  %result = load i32, ptr %cell
  store i32 %result, ptr addrspace(1) %out
  ret void
}

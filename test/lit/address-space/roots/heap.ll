; The runtime's heap is global. A program's own `malloc` may be anywhere.

; RUN: split-file %s %t
; RUN: %opt %{nvptx} -passes=attune -S %t/runtime.ll | grep 'store i32 1, ptr addrspace(1)'
; RUN: %opt %{nvptx} -passes='attune<no-host-pointers-global>' -S %t/runtime.ll | grep 'store i32 1, ptr %%p'
; RUN: %opt %{nvptx} -passes=attune -S %t/own.ll | grep 'store i32 1, ptr %%p'

;--- runtime.ll
declare ptr @malloc(i64)

define ptx_kernel void @kernel() {
  %p = call ptr @malloc(i64 4)
  store i32 1, ptr %p
  ret void
}

;--- own.ll
@pool = internal addrspace(3) global [64 x i32] poison

define weak ptr @malloc(i64 %size) {
  ret ptr addrspacecast (ptr addrspace(3) @pool to ptr)
}

define ptx_kernel void @kernel() {
  %p = call ptr @malloc(i64 4)
  store i32 1, ptr %p
  ret void
}

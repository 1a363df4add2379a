; Only a wide generic atomic that may be to the stack gets its address hidden.

; RUN: %{guard} | FileCheck %s --implicit-check-not=asm
; RUN: %{stable}

; CHECK-LABEL: @helper(
; CHECK: [[HIDDEN:%.*]] = call ptr asm "", "=v,0"(ptr %p)
; CHECK: cmpxchg ptr [[HIDDEN]]
define void @helper(ptr %p, ptr addrspace(1) %global) {
  cmpxchg ptr %p, i64 0, i64 1 monotonic monotonic
  atomicrmw add ptr %p, i32 1 monotonic
  atomicrmw add ptr %p, i64 1 monotonic, !noalias.addrspace !{i32 5, i32 6}
  atomicrmw add ptr addrspace(1) %global, i64 1 monotonic
  ret void
}

define amdgpu_kernel void @kernel(ptr %p) {
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}

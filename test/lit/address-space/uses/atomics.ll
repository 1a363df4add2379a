; Atomics are narrowed, except to a space where the target has no such operation.

; RUN: %{check-amdgpu}
; LLVM 21's llc aborts on the last one, with or without Attune.
; RUN: %if llvm-21 %{ %{opt-nvptx} -passes=attune | FileCheck %s --check-prefixes=CHECK,NVPTX %} \
; RUN: %else %{ %{check-nvptx} %}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f() {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  ; CHECK: atomicrmw add ptr addrspace(3) @tile, i32 1 monotonic
  atomicrmw add ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1 monotonic
  ; CHECK: cmpxchg weak ptr addrspace(1) @buffer, i32 0, i32 2 acq_rel acquire
  cmpxchg weak ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 0, i32 2 acq_rel acquire
  ; AMDGPU: cmpxchg ptr addrspace(5) %local.stack,
  ; NVPTX: cmpxchg ptr %local,
  cmpxchg ptr %local, i32 0, i32 3 monotonic monotonic
  ret void
}

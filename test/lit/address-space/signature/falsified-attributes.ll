; A new cast to the generic space makes some inferred attributes false, in
; callers too. Before GFX9 the cast also reads its aperture from the queue.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --check-prefixes=CHECK,GFX9
; RUN: %opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=attune -S %s -o %t.ll
; RUN: FileCheck %s --check-prefixes=CHECK,GFX8 < %t.ll
; RUN: llc -verify-machineinstrs %t.ll -o %t.s

; CHECK: @casts(ptr addrspace(5) %p, {{.*}}) [[DROPPED:#[0-9]+]]
define internal void @casts(ptr %p, ptr addrspace(1) %out) #0 {
  store ptr %p, ptr addrspace(1) %out
  ret void
}

; CHECK: @forwards(ptr addrspace(5) %p, {{.*}}) [[DROPPED]]
define internal void @forwards(ptr %p, ptr addrspace(1) %out) #0 {
  call void @casts(ptr %p, ptr addrspace(1) %out)
  ret void
}

; CHECK: @only_accesses(ptr addrspace(5) %p) [[KEPT:#[0-9]+]]
define internal void @only_accesses(ptr %p) #0 {
  store i32 0, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @forwards(ptr %local, ptr addrspace(1) %out)
  call void @only_accesses(ptr %local)
  ret void
}

; GFX9: [[DROPPED]] = { "amdgpu-no-heap-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-queue-ptr" "target
; GFX8: [[DROPPED]] = { "amdgpu-no-heap-ptr" "target
; CHECK: [[KEPT]] = { "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-queue-ptr"
attributes #0 = { "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-queue-ptr" }

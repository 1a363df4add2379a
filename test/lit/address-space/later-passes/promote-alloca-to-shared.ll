; AMDGPU moves a kernel's alloca to shared memory if it knows all uses, and it
; overlooks those behind a pin. So the pin is on the generic pointer, whose cast
; keeps the alloca where the callee expects it.

; RUN: %{check-amdgpu}
; RUN: opt %{amdgpu} -passes=amdgpu-promote-alloca -S %t.amdgpu.ll | FileCheck %s

declare void @observe(ptr captures(none))

; CHECK-LABEL: @writes(ptr captures(none) %p,
; CHECK: store i32 1, ptr addrspace(5)
define internal void @writes(ptr captures(none) %p, i64 %i) noinline {
  store i32 1, ptr %p
  %far = getelementptr i32, ptr %p, i64 %i
  call void @observe(ptr %far)
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK: alloca [8 x i32], align 4, addrspace(5)
; CHECK: %local.pinned = call ptr @llvm.launder.invariant.group.p0(ptr %local)
; CHECK-NEXT: @writes(ptr %local.pinned,
define amdgpu_kernel void @kernel(i64 %i, i32 %j, ptr addrspace(1) %out) {
  %local.stack = alloca [8 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @writes(ptr %local, i64 %i)
  %element = getelementptr inbounds i32, ptr addrspace(5) %local.stack, i32 %j
  store i32 2, ptr addrspace(5) %element
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) %out, ptr addrspace(5) %local.stack, i64 32, i1 false)
  ret void
}

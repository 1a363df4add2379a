; The target rewrites its own intrinsics. These have a form for global memory
; alone, as has a prefetch, which may be given any address.

; RUN: %opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -passes=attune -S %s | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f(float %v) {
  ; CHECK: @llvm.amdgcn.flat.atomic.fmax.num.f32.p1.f32(ptr addrspace(1) @buffer,
  call float @llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), float %v)
  ; CHECK: @llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32(
  call float @llvm.amdgcn.flat.atomic.fmax.num.f32.p0.f32(ptr addrspacecast (ptr addrspace(3) @tile to ptr), float %v)
  ; CHECK: @llvm.prefetch.p1(ptr addrspace(1) @buffer,
  call void @llvm.prefetch.p0(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 0, i32 3, i32 1)
  ; CHECK: @llvm.prefetch.p0(
  call void @llvm.prefetch.p0(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 0, i32 3, i32 1)
  ret void
}

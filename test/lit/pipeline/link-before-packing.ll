; In a full link, Attune sees the shared variables before AMDGPU packs them into one.

; RUN: %opt %{amdgpu} -passes='lto<O3>' -S %s | FileCheck %s
; CHECK: %llvm.amdgcn.kernel.kernel.lds.t = type
; CHECK: load float, ptr addrspace(1)

@slot = internal addrspace(3) global ptr poison
@indices = internal addrspace(3) global [64 x i32] poison

define internal float @get(i32 %i) noinline {
  %index.at = getelementptr inbounds i32, ptr addrspace(3) @indices, i32 %i
  %index = load i32, ptr addrspace(3) %index.at
  %buffer = load ptr, ptr addrspace(3) @slot
  %at = getelementptr inbounds float, ptr %buffer, i32 %index
  %x = load float, ptr %at
  ret float %x
}

define amdgpu_kernel void @kernel(ptr %buffer, i32 %n) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  store ptr %buffer, ptr addrspace(3) @slot
  %own = getelementptr inbounds i32, ptr addrspace(3) @indices, i32 %lane
  store i32 %n, ptr addrspace(3) %own
  call void @llvm.amdgcn.s.barrier()
  %x = call float @get(i32 %n)
  store float %x, ptr %buffer
  ret void
}

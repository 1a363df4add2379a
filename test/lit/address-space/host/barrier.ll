; After a barrier or an atomic, another lane may have made any write of the
; launch, also one that comes later in the code.

; RUN: %{check-amdgpu}
; RUN: sed 's/amdgpu_kernel/ptx_kernel/; s/amdgcn.s.barrier()/nvvm.bar.warp.sync(i32 -1)/' %s \
; RUN:   | %opt %{nvptx} -passes=attune -S | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @barrier(ptr %slot) {
  call void @llvm.amdgcn.s.barrier()
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  ret void
}

define amdgpu_kernel void @flag(ptr %slot) {
  load atomic i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr) acquire, align 4
  %p = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  ret void
}

define amdgpu_kernel void @atomic_load(ptr %slot) {
  %p = load atomic ptr, ptr %slot monotonic, align 8
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  store atomic ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot monotonic, align 8
  ret void
}

define amdgpu_kernel void @launch_writes_other_memory(ptr %slot, ptr noalias %out) {
  call void @llvm.amdgcn.s.barrier()
  %p = load ptr, ptr %slot
  ; CHECK: %v = load i32, ptr addrspace(1)
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

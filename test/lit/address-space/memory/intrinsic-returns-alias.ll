; An intrinsic that returns a pointer lets its operand escape, even if it claims
; to capture nothing: `mapa` gives the same variable in a block of the cluster.

; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison
@first = internal addrspace(3) global ptr poison
@second = internal addrspace(3) global ptr poison
@unmapped = internal addrspace(3) global ptr poison

define ptx_kernel void @generic(ptr %global, i32 %rank) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(3) @first
  %remote = call ptr @llvm.nvvm.mapa(ptr addrspacecast (ptr addrspace(3) @first to ptr), i32 %rank)
  store ptr %global, ptr %remote
  %p = load ptr, ptr addrspace(3) @first
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @specific(ptr %global, i32 %rank) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(3) @second
  %remote = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) @second, i32 %rank)
  store ptr %global, ptr addrspace(7) %remote
  %p = load ptr, ptr addrspace(3) @second
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

define ptx_kernel void @returns_no_pointer() {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(3) @unmapped
  call i32 @llvm.nvvm.getctarank.shared.cluster(ptr addrspace(3) @unmapped)
  %p = load ptr, ptr addrspace(3) @unmapped
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %p
  ret void
}

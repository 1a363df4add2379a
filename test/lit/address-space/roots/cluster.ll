; A cluster's shared memory is a space of its own, which overlaps the block's.

; RUN: %opt %{nvptx} -passes=attune -S %s -o %t.ll && FileCheck %s < %t.ll
; RUN: llc %{nvptx} -mattr=+ptx80 %t.ll -o - | grep 'atom.*shared::cluster'

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK-LABEL: @count(ptr addrspace(7) %p)
define internal void @count(ptr %p) noinline {
  %old = atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

; CHECK-LABEL: @shift(ptr %p, i64 %n)
; CHECK: @llvm.memmove.p0.p0
define internal void @shift(ptr %p, i64 %n) noinline {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %n, i1 false)
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK: @llvm.nvvm.isspacep.shared(ptr %p)
; CHECK: store i32 1, ptr %either,
; CHECK: store i32 2, ptr %mapped,
define ptx_kernel void @kernel(i32 %rank, i64 %n) {
  %remote = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) @tile, i32 %rank)
  %p = addrspacecast ptr addrspace(7) %remote to ptr
  call void @count(ptr %p)
  call void @shift(ptr %p, i64 %n)
  %is.own = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  %either = select i1 %is.own, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %p
  store i32 1, ptr %either
  %mapped = call ptr @llvm.nvvm.mapa(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %rank)
  store i32 2, ptr %mapped
  ret void
}

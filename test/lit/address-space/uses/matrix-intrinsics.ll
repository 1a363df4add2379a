; NVPTX has wmma for global and shared memory, and ldmatrix for shared memory.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc %{nvptx} -mattr=+ptx85 -verify-machineinstrs < %t.ll | FileCheck %s --check-prefix=PTX

define void @wmma(ptr addrspace(3) %s, ptr addrspace(1) %g, i32 %v) {
  %local = alloca [64 x i32]
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  ; CHECK: load.a.row.s8.p1(ptr addrspace(1) %g)
  ; PTX: wmma.load.a{{.*}}.global.s8
  %pair = call { i32, i32 } @llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p0(ptr %global)
  %first = extractvalue { i32, i32 } %pair, 0
  ; CHECK: store.d.row.s32.p3(ptr addrspace(3) %s,
  ; PTX: wmma.store.d{{.*}}.shared.s32
  call void @llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0(ptr %shared, i32 %first, i32 %v)
  ; CHECK: store.d.row.s32.p0(ptr %local,
  ; PTX: wmma.store.d{{.*}}.m8n8k32.s32
  call void @llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0(ptr %local, i32 %v, i32 %v)
  ret void
}

define i32 @matrix(ptr addrspace(3) %s, ptr addrspace(1) %g) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  ; CHECK: ldmatrix{{.*}}.p3(ptr addrspace(3) %s)
  ; PTX: ldmatrix{{.*}}.shared.b16
  %v = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(ptr %shared)
  ; CHECK: ldmatrix{{.*}}.p0(ptr %global)
  %w = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0(ptr %global)
  ret i32 %w
}

; NVPTX has stmatrix for shared memory, from LLVM 22 on.

; UNSUPPORTED: llvm-21
; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc %{nvptx} -mattr=+ptx85 -verify-machineinstrs < %t.ll | FileCheck %s --check-prefix=PTX

define void @matrix(ptr addrspace(3) %s, i32 %v) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  ; CHECK: stmatrix{{.*}}.p3(ptr addrspace(3) %s,
  ; PTX: stmatrix{{.*}}.shared.b16
  call void @llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p0(ptr %shared, i32 %v)
  ret void
}

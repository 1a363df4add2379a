; --summary-ir counts every address of an access. A summary takes the place of the module
; unless that is asked for too.

; RUN: attune-opt --summary-ir %s | FileCheck %s --implicit-check-not=define
; RUN: attune-opt --summary-ir %s -o %t.ll | FileCheck %s
; RUN: FileCheck %s --check-prefix=MODULE < %t.ll
; RUN: attune-opt --summary-ir -S %s 2> %t.report | diff - %t.ll
; RUN: FileCheck %s < %t.report

; CHECK:      Accesses in the IR before after
; CHECK-NEXT:   generic 4 0
; CHECK-NEXT:   global 1 1
; CHECK-NEXT:   shared 0 4
; CHECK-NEXT:   all 5 5
; CHECK:      Rewrites
; CHECK-NEXT:   accesses narrowed 4
; CHECK:        parameters retyped 1
; CHECK:        chains and addresses regrouped 0
; CHECK-NEXT:   parameters made scalar 2
; CHECK:      Convergence
; CHECK:        updates {{[1-9]}}
; CHECK:        within the work budget yes

; MODULE: define internal void @touch(ptr addrspace(3)

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @touch(ptr %p, ptr addrspace(1) %from) "target-cpu"="gfx942" {
  call void @llvm.memcpy.p0.p1.i64(ptr %p, ptr addrspace(1) %from, i64 256, i1 false)
  %old = load i32, ptr %p
  %sum = atomicrmw add ptr %p, i32 %old monotonic
  %pair = cmpxchg ptr %p, i32 %sum, i32 0 monotonic monotonic
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %from) {
  call void @touch(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(1) %from)
  ret void
}

; A helper gets a clone for each space, by SPIR-V's numbers. `spir64` needs no back end for it.

; RUN: %{attune} | FileCheck %s --implicit-check-not='addrspace(4)'
; RUN: %opt -mtriple=spir64 -data-layout=e-i64:64-G1 -S -passes=attune %s \
; RUN:   | FileCheck %s --implicit-check-not='addrspace(4)'
; RUN: %{validates}

; RUN: attune-opt -mtriple=spir64 --summary %s | FileCheck %s --check-prefix=SUMMARY
; SUMMARY: private 0 2
; SUMMARY: shared  0 2
; SUMMARY: generic 2 0

; CHECK-DAG: define internal spir_func void @clear{{.*}}(ptr addrspace(1) %row)
; CHECK-DAG: define internal spir_func void @clear{{.*}}(ptr addrspace(3) %row)
; CHECK-DAG: define internal spir_func void @clear{{.*}}(ptr %row)
define internal spir_func void @clear(ptr addrspace(4) %row) {
  store volatile i32 0, ptr addrspace(4) %row
  %next = getelementptr inbounds i32, ptr addrspace(4) %row, i64 1
  store i32 0, ptr addrspace(4) %next
  ret void
}

define spir_kernel void @kernel(ptr addrspace(1) %global, ptr addrspace(3) %shared) {
  %private = alloca [2 x i32]
  %a = addrspacecast ptr addrspace(1) %global to ptr addrspace(4)
  %b = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  %c = addrspacecast ptr %private to ptr addrspace(4)
  call spir_func void @clear(ptr addrspace(4) %a)
  call spir_func void @clear(ptr addrspace(4) %b)
  call spir_func void @clear(ptr addrspace(4) %c)
  ret void
}

; On NVPTX, a pointer in global memory may be constant if any function of the module may store the
; address of a constant variable. Reading through that address does not count.

; DEFINE: %{use} =
; DEFINE: %{run} = sed 's/^  ; %{use}: /  /' %s | %opt %{nvptx} -passes=attune -S | FileCheck %s --check-prefix
; GLOBAL: %v = load float, ptr addrspace(1)
; GENERIC: %v = load float, ptr %table

; REDEFINE: %{use} = reads
; RUN: %{run}=GLOBAL
; REDEFINE: %{use} = stores
; RUN: %{run}=GENERIC
; REDEFINE: %{use} = stores-bits
; RUN: %{run}=GENERIC
; REDEFINE: %{use} = gives-away
; RUN: %{run}=GENERIC
; REDEFINE: %{use} = lends
; RUN: %{run}=GLOBAL

@curve = internal addrspace(4) constant [2 x float] [float 1.0, float 2.0]

declare void @unknown(ptr)

define internal ptr @element(ptr %array, i32 %i) noinline {
  %at = getelementptr inbounds float, ptr %array, i32 %i
  ret ptr %at
}

define ptx_kernel void @setup(ptr %material, i32 %i) {
  %at = call ptr @element(ptr addrspacecast (ptr addrspace(4) @curve to ptr), i32 %i)
  %bits = ptrtoint ptr %at to i64
  ; reads: %x = load volatile float, ptr %at
  ; stores: store ptr %at, ptr %material
  ; stores-bits: store i64 %bits, ptr %material
  ; gives-away: call void @unknown(ptr %at)
  ; lends: call void @unknown(ptr captures(none) %at)
  ret void
}

define ptx_kernel void @render(ptr %material, ptr %out) {
  %table = load ptr, ptr %material
  %v = load float, ptr %table
  store float %v, ptr %out
  ret void
}

; What SPIR-V allows in each space.

; RUN: %{attune} | FileCheck %s

; A narrow null stays a cast, as clang writes it: its bits are the driver's choice, and may be
; misaligned. Yet the source of a copy must state an alignment.
; CHECK-LABEL: @maybe_null(
; CHECK: %from.shared = select i1 %which, ptr addrspace(3) %shared, ptr addrspace(3) addrspacecast (ptr addrspace(4) null to
; CHECK: @llvm.memcpy.p1.p3.i64(ptr addrspace(1) align 4 %to, ptr addrspace(3) align 1 %from.shared,
define spir_kernel void @maybe_null(ptr addrspace(1) %to, ptr addrspace(3) %shared, i1 %which, i64 %size) {
  %generic = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  %from = select i1 %which, ptr addrspace(4) %generic, ptr addrspace(4) null
  call void @llvm.memcpy.p1.p4.i64(ptr addrspace(1) align 4 %to, ptr addrspace(4) align 4 %from, i64 %size, i1 false)
  ret void
}

; CHECK-LABEL: @atomics(
; CHECK: atomicrmw add ptr addrspace(3) %shared
; CHECK: atomicrmw add ptr addrspace(4) %own
define spir_kernel void @atomics(ptr addrspace(3) %shared) {
  %private = alloca i32
  %common = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  %own = addrspacecast ptr %private to ptr addrspace(4)
  atomicrmw add ptr addrspace(4) %common, i32 1 monotonic
  atomicrmw add ptr addrspace(4) %own, i32 1 monotonic
  ret void
}

; The host's pointers are global. chipStar passes one by way of its bits.
; CHECK-LABEL: @from_host(
; CHECK: store i32 1, ptr addrspace(1)
; CHECK: store i32 2, ptr addrspace(1) %buffer
define spir_kernel void @from_host(ptr addrspace(1) %table, ptr addrspace(1) %buffer) {
  %entry = load ptr addrspace(4), ptr addrspace(1) %table
  store i32 1, ptr addrspace(4) %entry
  %bits = ptrtoint ptr addrspace(1) %buffer to i64
  %generic = inttoptr i64 %bits to ptr addrspace(4)
  store i32 2, ptr addrspace(4) %generic
  ret void
}

; A barrier is unknown code, after which another lane may have stored any pointer.
; CHECK-LABEL: @after_barrier(
; CHECK: store i32 1, ptr addrspace(4) %entry
define spir_kernel void @after_barrier(ptr addrspace(1) %table) {
  call spir_func void @_Z7barrierj(i32 2)
  %entry = load ptr addrspace(4), ptr addrspace(1) %table
  store i32 1, ptr addrspace(4) %entry
  ret void
}

declare spir_func void @_Z7barrierj(i32) convergent

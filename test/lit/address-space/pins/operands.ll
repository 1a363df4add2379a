; Where a callee takes a generic parameter for private, its callers pin the
; operand. Other uses keep the alloca. A second run adds no pin.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %opt -passes=attune -S %t.amdgpu.ll | FileCheck %s
; RUN: %opt -passes=attune -S %t.nvptx.ll | FileCheck %s

declare void @observe(ptr)

; CHECK-LABEL: @stays_generic(ptr %p,
; CHECK: store i32 1, ptr addrspace(5)
define internal void @stays_generic(ptr %p, i64 %i) {
  store i32 1, ptr %p
  %far = getelementptr i32, ptr %p, i64 %i
  call void @observe(ptr %far)
  ret void
}

; CHECK-LABEL: @caller(
; CHECK-NOT: launder
; CHECK: %local.pinned = call ptr @llvm.launder.invariant.group.p0(ptr %local)
; CHECK-NEXT: @stays_generic(ptr %local.pinned,
; CHECK-NEXT: @observe(ptr %local)
define void @caller(i64 %i) {
  %local.stack = alloca [8 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @stays_generic(ptr %local, i64 %i)
  call void @observe(ptr %local)
  ret void
}

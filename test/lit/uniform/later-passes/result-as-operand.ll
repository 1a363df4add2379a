; `llc` takes a call's result as divergent, and fails on it as an `inreg` operand without readfirstlane.

; RUN: %{check}
; RUN: %{llc} -global-isel %t.ll -o %t.s
; RUN: %{survives}
; REDEFINE: %{target} = %{gfx1100}
; RUN: %{survives}

define internal i32 @group() noinline {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  ret i32 %id
}

define internal void @callee(i32 %u) noinline {
  %square = mul i32 %u, %u
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK:      [[FIRST:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(
; CHECK-NEXT: call void @callee(i32 inreg [[FIRST]])
define amdgpu_kernel void @kernel() {
  %u = call i32 @group()
  call void @callee(i32 %u)
  ret void
}

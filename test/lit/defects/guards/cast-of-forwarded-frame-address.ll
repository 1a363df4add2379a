; llc may forward a frame address to the test for null in a cast. The cast's operand is hidden, so
; that test is no scalar select.

; RUN: %{attune} | FileCheck %s
; RUN: %{survives}
; REDEFINE: %{target} = %{amdgpu}
; RUN: %{survives}

; CHECK-LABEL: @frozen(
; CHECK: addrspacecast ptr %same.hidden to ptr addrspace(5)
define void @frozen(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %slot to ptr
  %same = freeze ptr %address
  store i32 %x, ptr %same
  %kept = load volatile i32, ptr addrspace(5) %slot
  ret void
}

; CHECK-LABEL: @laundered(
; CHECK: addrspacecast ptr %same.hidden to ptr addrspace(5)
define void @laundered(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %slot to ptr
  %same = call ptr @llvm.launder.invariant.group.p0(ptr %address)
  store i32 %x, ptr %same
  ret void
}

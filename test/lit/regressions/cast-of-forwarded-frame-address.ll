; Outside a kernel, llc forwards a frame address to the null test of a cast, and
; then clobbers that test's condition. Such a cast does without the test.
; RUN: %opt %{amdgpu} -passes=attune -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=gfx90a -verify-machineinstrs %t.ll -o /dev/null

; CHECK-LABEL: @frozen(
; CHECK: call ptr addrspace(5) @llvm.amdgcn.addrspacecast.nonnull.p5.p0(ptr %same)
define void @frozen(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %slot to ptr
  %same = freeze ptr %address
  store i32 %x, ptr %same
  %kept = load volatile i32, ptr addrspace(5) %slot
  ret void
}

; CHECK-LABEL: @laundered(
; CHECK: call ptr addrspace(5) @llvm.amdgcn.addrspacecast.nonnull.p5.p0(ptr %same)
define void @laundered(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %slot to ptr
  %same = call ptr @llvm.launder.invariant.group.p0(ptr %address)
  store i32 %x, ptr %same
  ret void
}

; CHECK-LABEL: @in_kernel(
; CHECK: addrspacecast ptr %same to ptr addrspace(5)
define amdgpu_kernel void @in_kernel(i32 %x) {
  %slot = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %slot to ptr
  %same = freeze ptr %address
  store i32 %x, ptr %same
  ret void
}

; memset.pattern writes through its first operand alone. A pointer that is its
; pattern is data, and stays generic.

; LLVM 23's llc aborts on such a pattern, with or without Attune.
; RUN: %if llvm-23 %{ %{opt-amdgpu} -passes=attune | FileCheck %s %} %else %{ %{check-amdgpu} %}
; RUN: %if llvm-23 %{ %{opt-nvptx} -passes=attune | FileCheck %s %} %else %{ %{check-nvptx} %}

define void @f(ptr addrspace(3) %s, ptr addrspace(1) %g, i64 %count) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  ; CHECK: memset.pattern.p3.i32.i64(ptr addrspace(3) %s, i32 1,
  call void @llvm.experimental.memset.pattern.p0.i32.i64(ptr %shared, i32 1, i64 %count, i1 false)
  ; CHECK: memset.pattern.p1.p0.i64(ptr addrspace(1) %g, ptr %shared,
  call void @llvm.experimental.memset.pattern.p0.p0.i64(ptr %global, ptr %shared, i64 %count, i1 false)
  ret void
}

define void @overwrites_pointer(ptr addrspace(3) %s, ptr addrspace(1) %g, i64 %count) {
  %slot.stack = alloca [4 x ptr], addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %global = addrspacecast ptr addrspace(1) %g to ptr
  store ptr %shared, ptr %slot
  call void @llvm.experimental.memset.pattern.p0.p0.i64(ptr %slot, ptr %global, i64 %count, i1 false)
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

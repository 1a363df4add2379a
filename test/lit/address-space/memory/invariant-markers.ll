; Marking an object as invariant neither writes it nor lets its address escape.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

define void @f() {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  %marker = call ptr @llvm.invariant.start.p0(i64 8, ptr %slot)
  %p = load ptr, ptr %slot
  call void @llvm.invariant.end.p0(ptr %marker, i64 8, ptr %slot)
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

; The address may be that of %own, yet the metadata excludes spaces 4 to 9.

; XFAIL: !ExcludedPrivate
; RUN: opt %{gfx942} -passes=amdgpu-attributor -S %s | FileCheck %s
; CHECK: !{i32 1, i32 3, i32 4, i32 10}

@a = addrspace(3) global i64 poison
@b = addrspace(3) global i64 poison
@c = addrspace(3) global i64 poison

define amdgpu_kernel void @kernel(i1 %first, i1 %second, i1 %third) norecurse {
  %own = alloca i64, addrspace(5)
  %generic = addrspacecast ptr addrspace(5) %own to ptr
  %two = select i1 %first, ptr addrspacecast (ptr addrspace(3) @b to ptr), ptr addrspacecast (ptr addrspace(3) @a to ptr)
  %three = select i1 %second, ptr addrspacecast (ptr addrspace(3) @c to ptr), ptr %two
  %any = select i1 %third, ptr %generic, ptr %three
  atomicrmw add ptr %any, i64 1 monotonic
  ret void
}

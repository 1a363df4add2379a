; Once a function's callers are known, amdgpu-attributor follows a constant to its accesses.
; An atomic that never runs must not end up in constant memory.

; RUN: %opt %{amdgpu} -passes='attune,amdgpu-attributor' -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll && llc %{amdgpu} %t.ll -o /dev/null
; CHECK: cmpxchg ptr addrspace(1)

@table = internal addrspace(4) constant i32 1

define internal i32 @look_up(ptr %p, i1 %updates) noinline {
  br i1 %updates, label %update, label %read
update:
  %old = cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic
  br label %read
read:
  %x = load i32, ptr %p
  ret i32 %x
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i1 %c, i1 %never) {
  %f = select i1 %c, ptr @look_up, ptr null
  %x = call i32 %f(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 %never)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

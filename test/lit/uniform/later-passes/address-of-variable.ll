; CodeGenPrepare replaces a variable's address with the result of an earlier call that returns it.
; That result is in a vector register, so even this constant operand needs its guard.

; REDEFINE: %{options} = no-address-space
; RUN: %{check}
; RUN: %{survives}

@table = addrspace(1) global i32 0

define internal ptr addrspace(1) @next(ptr addrspace(1) %p) noinline {
  store volatile i32 1, ptr addrspace(1) %p
  ret ptr addrspace(1) @table
}

; CHECK:     define amdgpu_kernel
; CHECK-NOT: inreg @table
define amdgpu_kernel void @kernel(ptr addrspace(1) %p) {
  %a = call ptr addrspace(1) @next(ptr addrspace(1) %p)
  %b = call ptr addrspace(1) @next(ptr addrspace(1) @table)
  ret void
}

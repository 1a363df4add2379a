; CodeGenPrepare replaces a variable's address with the result of an earlier call that returns it.
; That result is in a vector register, so an `inreg` operand of that type is hidden from a further
; pipeline, which would take the `readfirstlane` off a constant.

; RUN: %if ReturnedVariable %{ %{attune} | FileCheck %s %}
; RUN: %{survives}

@table = addrspace(1) global i32 0
@other = addrspace(1) global i32 0
@factors = addrspace(4) externally_initialized global i32 0

define ptr addrspace(1) @getTable() noinline {
  store volatile i32 1, ptr addrspace(1) @other
  ret ptr addrspace(1) @table
}

; CHECK: @direct(ptr addrspace(1) inreg %p)
define internal void @direct(ptr addrspace(1) %p) noinline {
  store volatile i32 2, ptr addrspace(1) %p
  ret void
}

; Its operand becomes @table only when @outer is inlined.
; CHECK: @inner(ptr addrspace(1) inreg %p)
define internal void @inner(ptr addrspace(1) %p) noinline {
  store volatile i32 3, ptr addrspace(1) %p
  ret void
}

; CHECK: @outer(ptr addrspace(1) inreg %p, i1 inreg %u)
define internal void @outer(ptr addrspace(1) %p, i1 %u) {
  %t = call ptr addrspace(1) @getTable()
  %q = select i1 %u, ptr addrspace(1) %p, ptr addrspace(1) null
  call void @inner(ptr addrspace(1) %q)
  ret void
}

; CHECK: @ofResult(ptr addrspace(1) inreg %p)
define internal void @ofResult(ptr addrspace(1) %p) noinline {
  store volatile i32 4, ptr addrspace(1) %p
  ret void
}

; CHECK: @safe(ptr addrspace(1) inreg %p, ptr addrspace(4) inreg %c)
define internal void @safe(ptr addrspace(1) %p, ptr addrspace(4) %c) noinline {
  %x = load i32, ptr addrspace(4) %c
  store volatile i32 %x, ptr addrspace(1) %p
  ret void
}

; A variable of another space is not at risk.
; CHECK:      define amdgpu_kernel
; CHECK:      [[HIDDEN:%.*]] = call ptr addrspace(1) asm "", "=v,0"
; CHECK-NEXT: @llvm.amdgcn.readfirstlane.p1(ptr addrspace(1) [[HIDDEN]])
; CHECK-NOT:  call ptr addrspace(4) asm
define amdgpu_kernel void @kernel(ptr addrspace(1) %p) {
  %t = call ptr addrspace(1) @getTable()
  call void @direct(ptr addrspace(1) @table)
  call void @direct(ptr addrspace(1) %p)
  call void @outer(ptr addrspace(1) @table, i1 true)
  call void @inner(ptr addrspace(1) %p)
  call void @ofResult(ptr addrspace(1) %t)
  call void @safe(ptr addrspace(1) %p, ptr addrspace(4) @factors)
  ret void
}

; The result of the first call takes the place of the second one's operand.

; XFAIL: !ReturnedVariable
; RUN: not llc %{gfx942} < %s 2>&1 | FileCheck %s
; CHECK: illegal VGPR to SGPR copy

@table = addrspace(1) global i32 0

define ptr addrspace(1) @getTable() {
  ret ptr addrspace(1) @table
}

declare void @use(ptr addrspace(1) inreg)

define amdgpu_kernel void @kernel() {
  %got = call ptr addrspace(1) @getTable()
  call void @use(ptr addrspace(1) inreg @table)
  ret void
}

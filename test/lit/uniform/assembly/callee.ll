; With `inreg`, a callee loads and branches on the scalar unit, and its caller pays nothing.

; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_readfirstlane
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_readfirstlane
; REDEFINE: %{options} = no-inreg
; RUN: %{assembly} | FileCheck %s --check-prefix=OFF

; CHECK-LABEL: callee:
; CHECK-NOT: exec
; CHECK:     s_cmp_{{..}}_u32
; CHECK:     s_cbranch_scc
; CHECK:     s_load_dword s
; CHECK-NOT: exec
; CHECK:     s_setpc
; OFF-LABEL: callee:
; OFF: v_cmp
; OFF: s_cbranch_execz
; OFF: global_load_dword v
define internal void @callee(ptr addrspace(4) %table, i32 %mode) noinline {
  %wanted = icmp eq i32 %mode, 3
  br i1 %wanted, label %then, label %end
then:
  %v = load i32, ptr addrspace(4) %table
  store volatile i32 %v, ptr addrspace(1) null
  br label %end
end:
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(4) %table, i32 %mode) {
  call void @callee(ptr addrspace(4) %table, i32 %mode)
  ret void
}

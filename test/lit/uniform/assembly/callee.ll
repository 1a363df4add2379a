; A callee loads and branches on the scalar unit. With `inreg` that takes no vector instruction.

; REDEFINE: %{target} = %{gfx942}
; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_readfirstlane
; REDEFINE: %{target} = %{gfx1100}
; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_readfirstlane
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{assembly} | FileCheck %s
; REDEFINE: %{target} = %{amdgpu}
; RUN: %{assembly} | FileCheck %s
; REDEFINE: %{options} = no-inreg
; RUN: %{assembly} | FileCheck %s --check-prefix=OFF

; CHECK-LABEL: callee:
; CHECK-NOT: exec
; CHECK:     s_cmp_{{..}}_u32
; CHECK:     s_cbranch_scc
; CHECK:     s_load_{{dwordx4|b128}} s
; CHECK-NOT: exec
; CHECK:     s_setpc
; OFF-LABEL: callee:
; OFF: v_cmp
; OFF: s_cbranch_execz
; OFF: global_load_dwordx4 v
define internal void @callee(ptr addrspace(4) %table, i32 %mode, <4 x i32> %d) noinline {
  %wanted = icmp eq i32 %mode, 3
  br i1 %wanted, label %then, label %end
then:
  %row = load <4 x i32>, ptr addrspace(4) %table
  %v = mul <4 x i32> %row, %d
  store volatile <4 x i32> %v, ptr addrspace(1) null
  br label %end
end:
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(4) %table, i32 %mode) {
  %d = load volatile <4 x i32>, ptr addrspace(1) null
  call void @callee(ptr addrspace(4) %table, i32 %mode, <4 x i32> %d)
  ret void
}

; The access takes a scalar base, an offset for each lane and an immediate.

; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_add
; REDEFINE: %{target} = %{gfx1030}
; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_add

; CHECK: s_addc_u32
; CHECK: global_store_dword v{{[0-9]+}}, v{{[0-9]+}}, s[{{.*}}] offset:4
define amdgpu_kernel void @kernel(ptr addrspace(1) %base, i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %sum = add nsw i32 %d, %u
  %p = getelementptr { i32, i32 }, ptr addrspace(1) %base, i32 %sum, i32 1
  store i32 1, ptr addrspace(1) %p
  ret void
}

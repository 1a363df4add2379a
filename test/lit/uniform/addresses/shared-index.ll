; A sum with another use stays. It is split as well only if the access then adds the lane's part itself.

; RUN: %{check}

; CHECK-LABEL: @small_offset(
; CHECK:      [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i32 %d
define amdgpu_kernel void @small_offset(ptr addrspace(1) %base, i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %sum = add nsw i32 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @any_offset(
; CHECK: %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
define void @any_offset(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nsw i32 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @no_scalar_base(
; CHECK: %p = getelementptr i32, ptr addrspace(3) %base, i32 %sum
define amdgpu_kernel void @no_scalar_base(ptr addrspace(3) %base, i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %sum = add nsw i32 %d, %u
  %p = getelementptr i32, ptr addrspace(3) %base, i32 %sum
  store i32 %sum, ptr addrspace(3) %p
  ret void
}

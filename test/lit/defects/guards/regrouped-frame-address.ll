; The group `%rows + %column` would be a scalar addition of a frame address and a carry, so the
; carry is hidden.

; RUN: %{attune} | FileCheck %s
; RUN: %{survives}

; CHECK-LABEL: @function(
; CHECK: getelementptr inbounds nuw i8, ptr addrspace(5) %rows, i32 %column.hidden
define void @function(i32 %d) {
  %rows = alloca [256 x i8], addrspace(5)
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %large = icmp ugt i32 %group, 7
  %column = zext i1 %large to i32
  %row = getelementptr inbounds nuw [2 x i8], ptr addrspace(5) %rows, i32 %d
  %p = getelementptr inbounds nuw i8, ptr addrspace(5) %row, i32 %column
  store volatile i8 2, ptr addrspace(5) %p
  ret void
}

; A kernel's frame addresses are constants.
; CHECK-LABEL: @kernel(
; CHECK: getelementptr inbounds nuw i8, ptr addrspace(5) %rows, i32 %column{{$}}
define amdgpu_kernel void @kernel(i32 %column) {
  %rows = alloca [256 x i8], addrspace(5)
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr inbounds nuw [2 x i8], ptr addrspace(5) %rows, i32 %d
  %p = getelementptr inbounds nuw i8, ptr addrspace(5) %row, i32 %column
  store volatile i8 2, ptr addrspace(5) %p
  ret void
}

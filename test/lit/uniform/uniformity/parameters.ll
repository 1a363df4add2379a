; A parameter is uniform if every call's operand is.

; RUN: %{uniformity}

; CHECK:      parameter 1 of @callee is uniform
; CHECK-NEXT: parameter 2 of @callee is divergent: it depends on `llvm.amdgcn.workitem.id.x` in `second`
; CHECK-NEXT: parameter 3 of @callee is uniform
define internal void @callee(i32 %u, i32 %d, i32 %constant) {
  ret void
}

; CHECK: parameter 1 of @first is uniform
define amdgpu_kernel void @first(i32 %u) {
  call void @callee(i32 %u, i32 %u, i32 1)
  ret void
}

define amdgpu_kernel void @second() {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %low = icmp ult i32 %d, 5
  br i1 %low, label %some.lanes, label %end
some.lanes:
  call void @callee(i32 %group, i32 %d, i32 2)
  br label %end
end:
  ret void
}

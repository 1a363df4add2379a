; The first call of @walk passes on its own parameter, which screening has set aside for the
; kernel's sake. That cycle must not pass for uniform, nor hide the source from the remark.

; RUN: %{uniformity}

; CHECK: parameter 1 of @walk is uniform
; CHECK: parameter 2 of @walk is divergent: it depends on `llvm.amdgcn.workitem.id.x`
; CHECK: parameter 3 of @walk is divergent: it depends on `llvm.amdgcn.workitem.id.x`
define internal void @walk(i1 %u, i32 %d, i32 %d2) {
entry:
  br i1 %u, label %deeper, label %end
deeper:
  %next = add i32 %d2, 1
  call void @walk(i1 false, i32 %d, i32 %next)
  br label %end
end:
  ret void
}

define amdgpu_kernel void @kernel(i1 %u) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  call void @walk(i1 %u, i32 %lane, i32 %lane)
  ret void
}

; `print<attune>` lists parameters, results and the terms of each chain that may gain.

; RUN: %{uniformity}
; RUN: %{opt} -o %t.ll && %{opt} -passes='print<attune>' 2>/dev/null | diff %t.ll -

; CHECK:      parameter 1 of @callee is divergent: it depends on `llvm.amdgcn.workitem.id.x` in `kernel`
; CHECK-NEXT: parameter 2 of @callee is uniform
; CHECK-NEXT: parameter 3 of @callee is uniform
; CHECK-NEXT: result of @callee is divergent: it depends on `llvm.amdgcn.workitem.id.x` in `kernel`
; CHECK-NEXT: parameter 1 of @kernel is uniform
; CHECK-NEXT: %r in @callee has 2 uniform and 1 divergent terms
define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

define amdgpu_kernel void @kernel(i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @callee(i32 %d, i32 %u, i32 %u)
  store i32 %r, ptr addrspace(1) null
  ret void
}

; On NVPTX, each recursive function that only this module can call has its address taken. A branch
; that a constant operand decides on the way into one is folded.

; REDEFINE: %{target} = %{nvptx}
; RUN: %{guard} | FileCheck %s
; RUN: %{stable}
; RUN: %opt %{amdgpu} -S -passes='guard<attune>' %s | not grep attune.recursive

; CHECK: @attune.recursive = internal addrspace(1) constant [1 x ptr] [ptr @private]
; CHECK: @llvm.compiler.used = {{.*}}@attune.recursive

define internal void @private(i1 %more) {
  br i1 %more, label %again, label %end
again:
  call void @private(i1 false)
  br label %end
end:
  ret void
}

define void @visible(i1 %more) {
  br i1 %more, label %again, label %end
again:
  call void @visible(i1 false)
  br label %end
end:
  ret void
}

; CHECK-LABEL: @ends_at_once(
; CHECK-NOT: call
define internal void @ends_at_once(i32 %depth) {
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %again, label %end
again:
  call void @private(i1 true)
  br label %end
end:
  ret void
}

; CHECK-LABEL: @callers_disagree(
; CHECK: icmp ne i32 %depth, 0
; CHECK: call void @private
define internal void @callers_disagree(i32 %depth) {
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %again, label %end
again:
  call void @private(i1 true)
  br label %end
end:
  ret void
}

define ptx_kernel void @kernel() {
  call void @ends_at_once(i32 0)
  call void @callers_disagree(i32 0)
  call void @callers_disagree(i32 1)
  ret void
}

; A conditional call may reach a loop's exit block by way of inlining, too.

; RUN: %{check}
; RUN: %{remarks} | FileCheck %s --check-prefix=WHY

; WHY: DivergentParameter: parameter 1 of `leaf` {{.*}} a loop that lanes leave at different times
; CHECK: define internal void @leaf(i32 %x)
define internal void @leaf(i32 %x) noinline {
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

define internal i1 @try(i32 %i, i32 %d) {
  %v = load volatile i32, ptr addrspace(1) null
  %found = icmp eq i32 %v, %d
  br i1 %found, label %report, label %miss
report:
  call void @leaf(i32 %i)
  ret i1 true
miss:
  ret i1 false
}

define amdgpu_kernel void @kernel() {
entry:
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = call i1 @try(i32 %i, i32 %d)
  br i1 %done, label %end, label %loop
end:
  ret void
}

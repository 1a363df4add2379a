; These parameters become scalar. LLVM would then take what leaves a loop with an early
; exit as uniform, so that is hidden.

; RUN: %{attune} | FileCheck %s
; RUN: %{attune} | llc %{target} | FileCheck %s --check-prefix=ASSEMBLY

; ASSEMBLY-LABEL: {{^}}two_exits:
; ASSEMBLY-NOT: s_bcnt1
; ASSEMBLY-LABEL: {{^}}one_exit:
; ASSEMBLY: s_bcnt1

@sum = addrspace(1) global i32 0

; CHECK-LABEL: @two_exits({{.*}} inreg %u
; CHECK: %found.hidden = call i32 asm "", "=v,0"
; CHECK: atomicrmw {{.*}} %found.hidden
define internal void @two_exits(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %u
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  %hit = icmp eq i32 %i, %d
  br i1 %hit, label %end, label %loop
end:
  %found = phi i32 [ 0, %loop ], [ 1, %latch ]
  atomicrmw add ptr addrspace(1) @sum, i32 %found syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: @exit_for_some({{.*}} inreg %u
; CHECK: %i.hidden = call i32 asm "", "=v,0"
; CHECK: trunc i32 %i.hidden
define internal i64 @exit_for_some(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %started = icmp uge i32 %i, %d
  br i1 %started, label %test, label %latch
test:
  %done = icmp ugt i32 %i, %u
  br i1 %done, label %end, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  %odd = trunc i32 %i to i1
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  ret i64 %lanes
}

; CHECK-LABEL: @one_exit({{.*}} inreg %u
; CHECK-NOT: asm
; CHECK: ret void
define internal void @one_exit(i32 %u) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 3
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %end
end:
  atomicrmw add ptr addrspace(1) @sum, i32 %i syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: @only_stores({{.*}} inreg %u
; CHECK: store i32 %i.hidden
define internal void @only_stores(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %u
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  %hit = icmp eq i32 %i, %d
  br i1 %hit, label %end, label %loop
end:
  store i32 %i, ptr addrspace(1) @sum
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  call void @two_exits(i32 %u, i32 %d)
  call i64 @exit_for_some(i32 %u, i32 %d)
  call void @one_exit(i32 %u)
  call void @only_stores(i32 %u, i32 %d)
  ret void
}

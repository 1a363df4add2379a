; What leaves a loop is hidden only if lanes leave it apart by an early exit, and LLVM might miss that.

; RUN: %{guard} | FileCheck %s
; RUN: %{guard} | llc %{target} -verify-machineinstrs -o %t.s
; RUN: %{stable}

; A value of any type can be hidden.
; CHECK-LABEL: @types(
; CHECK-COUNT-5: asm "", "=v,0"
; CHECK-NOT: asm
define amdgpu_kernel void @types(ptr addrspace(1) %out, i32 %bound) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp eq i32 %i, %bound
  br i1 %hit, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %lane
  br i1 %last, label %done, label %loop
done:
  %bit = phi i1 [ true, %loop ], [ false, %latch ]
  %byte = phi i8 [ 1, %loop ], [ 2, %latch ]
  %wide = phi double [ 1.0, %loop ], [ 2.0, %latch ]
  %half = phi half [ 1.0, %loop ], [ 2.0, %latch ]
  %pair = phi { i32, i64 } [ { i32 1, i64 2 }, %loop ], [ { i32 3, i64 4 }, %latch ]
  %own = phi i32 [ %lane, %loop ], [ 0, %latch ]
  store volatile i1 %bit, ptr addrspace(1) %out
  store volatile i8 %byte, ptr addrspace(1) %out
  store volatile double %wide, ptr addrspace(1) %out
  store volatile half %half, ptr addrspace(1) %out
  store volatile { i32, i64 } %pair, ptr addrspace(1) %out
  store volatile i32 %own, ptr addrspace(1) %out
  ret void
}

; Only control flow makes this bound divergent.
; CHECK-LABEL: @bound_from_a_join(
; CHECK: store i32 %score.hidden
define amdgpu_kernel void @bound_from_a_join(ptr addrspace(1) %out, i32 %bound) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %lane to i1
  br i1 %odd, label %arm, label %start
arm:
  br label %start
start:
  %limit = phi i32 [ 3, %entry ], [ 9, %arm ]
  br label %loop
loop:
  %i = phi i32 [ 0, %start ], [ %next, %latch ]
  %hit = icmp eq i32 %i, %bound
  br i1 %hit, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %limit
  br i1 %last, label %done, label %loop
done:
  %score = phi i32 [ 5, %loop ], [ 0, %latch ]
  store i32 %score, ptr addrspace(1) %out
  ret void
}

; All lanes have met again before either exit, so they leave together.
; CHECK-LABEL: @uniform_exits(
; CHECK-NOT: asm
define amdgpu_kernel void @uniform_exits(ptr addrspace(1) %out, i32 %bound, i32 %limit) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %arm, label %test
arm:
  store i32 %i, ptr addrspace(1) %out
  br label %test
test:
  %hit = icmp eq i32 %i, %bound
  br i1 %hit, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %limit
  br i1 %last, label %done, label %loop
done:
  %score = phi i32 [ 5, %test ], [ %i, %latch ]
  store i32 %score, ptr addrspace(1) %out
  ret void
}

; LLVM sees the only exit of a loop.
define amdgpu_kernel void @one_exit(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %latch
latch:
  %next = add i32 %i, 1
  %last = icmp eq i32 %i, %lane
  br i1 %last, label %done, label %loop
done:
  store i32 %i, ptr addrspace(1) %out
  ret void
}

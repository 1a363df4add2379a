; A later pipeline must neither merge calls from two arms, nor sink a pure one out of a loop that
; lanes leave one by one: the copy would then give some lanes another lane's value.

; RUN: %{survives}
; RUN: opt %{target} -O2 -S %t.first.ll | FileCheck %s

; CHECK: call i32 @llvm.amdgcn.readfirstlane
define internal i32 @pure(i32 %d, i32 %u) noinline nounwind willreturn memory(none) {
  %square = mul i32 %u, %u
  %half = lshr i32 %square, 1
  %x = xor i32 %half, %d
  ret i32 %x
}

; CHECK-LABEL: @arms(
; CHECK-DAG: call {{.*}} @pure(i32 %d, i32 1)
; CHECK-DAG: call {{.*}} @pure(i32 %d, i32 2)
define i32 @arms(i1 %c, i32 %d) {
  br i1 %c, label %left, label %right
left:
  %a = call i32 @pure(i32 %d, i32 1)
  br label %end
right:
  %b = call i32 @pure(i32 %d, i32 2)
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; CHECK-LABEL: @sinks(
; CHECK: loop:
; CHECK: call {{.*}} @pure(
; CHECK: br i1
define i32 @sinks(i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = call i32 @pure(i32 %d, i32 %i)
  %next = add i32 %i, 1
  %v = load volatile i32, ptr addrspace(1) null
  %done = icmp eq i32 %v, %d
  br i1 %done, label %end, label %loop
end:
  ret i32 %r
}

; A pure call may be sunk out of a loop that lanes leave one by one, where its operand is
; divergent. A wave barrier keeps the callee convergent, and the call in the loop.

; RUN: %{check}
; RUN: %{survives}
; RUN: opt %{target} -O2 -S %t.first.ll | FileCheck %s --check-prefix=LATER

@unread = internal addrspace(1) global i32 0

; CHECK:      Function Attrs: convergent
; CHECK-NEXT: define internal i32 @pure(i32 inreg %u)
; CHECK-NEXT: call void @llvm.amdgcn.wave.barrier()
define internal i32 @pure(i32 %u) noinline nounwind willreturn {
  %square = mul i32 %u, %u
  ret i32 %square
}

; CHECK:      define internal i32 @pure_later(i32 inreg %u)
; CHECK-NEXT: call void @llvm.amdgcn.wave.barrier()
define internal i32 @pure_later(i32 %u) noinline nounwind willreturn {
  store i32 %u, ptr addrspace(1) @unread
  %triple = mul i32 %u, 3
  ret i32 %triple
}

; LATER-LABEL: @caller(
; LATER: loop:
; LATER: call {{.*}} @pure(
; LATER: call {{.*}} @pure_later(
; LATER: br i1
define i32 @caller(i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = call i32 @pure(i32 %i)
  %b = call i32 @pure_later(i32 %i)
  %next = add i32 %i, 1
  %v = load volatile i32, ptr addrspace(1) null
  %done = icmp eq i32 %v, %d
  br i1 %done, label %end, label %loop
end:
  %r = add i32 %a, %b
  ret i32 %r
}

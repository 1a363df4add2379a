; A call on the way out of a loop may be threaded into its exit block. Lanes meet there with
; the values of different iterations, and readfirstlane would give them all the same.

; RUN: %{check}
; RUN: %{remarks} | FileCheck %s --check-prefix=WHY

; WHY: DivergentParameter: parameter 1 of `leaf` {{.*}} a loop that lanes leave at different times
; CHECK: define internal void @leaf(i32 %x)
define internal void @leaf(i32 %x) noinline {
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

define void @caller(i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = load volatile i32, ptr addrspace(1) null
  %found = icmp eq i32 %v, %d
  %next = add i32 %i, 1
  br i1 %found, label %report, label %latch
report:
  call void @leaf(i32 %i)
  br label %latch
latch:
  br i1 %found, label %end, label %loop
end:
  ret void
}

; On NVPTX, a load from a phi of a private pointer and another becomes a load on
; each edge. No load may run on a path that had none.

; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --check-prefix=WHOLE

; On AMDGPU only a shared arm pays.
; WHOLE-NOT: load i32, ptr addrspace
; WHOLE-LABEL: @two_loads(
; WHOLE: load i32, ptr addrspace(3)
; WHOLE: %v = load i32, ptr %p

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK-LABEL: @critical_edge(
; CHECK:      br i1 %c, label %[[EDGE:.*]], label %other
; CHECK:      [[EDGE]]:
; CHECK-NEXT: %[[PRIVATE:.*]] = load i32, ptr addrspace(5)
; CHECK:      other:
; CHECK-NEXT: %[[GLOBAL:.*]] = load i32, ptr addrspace(1) @buffer
; CHECK:      %v = phi i32 [ %[[PRIVATE]], %[[EDGE]] ], [ %[[GLOBAL]], %other ]
; CHECK-NEXT: ret i32 %v
define i32 @critical_edge(i1 %c) {
entry:
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  %v = load i32, ptr %p
  ret i32 %v
}

; The next round's load follows this round's store, and the loop keeps its hints.
; CHECK-LABEL: @loop_header(
; CHECK:      %[[FIRST:.*]] = load i32, ptr addrspace(5)
; CHECK-NEXT: br label %loop
; CHECK:      %v = phi i32 [ %[[FIRST]], %entry ], [ %[[NEXT:.*]], %[[BACK:.*]] ]
; CHECK:      store i32 0, ptr addrspace(1) %next.global
; CHECK:      br i1 %again, label %[[BACK]], label %done
; CHECK:      [[BACK]]:
; CHECK-NEXT: %[[NEXT]] = load i32, ptr addrspace(1) %next.global
; CHECK-NEXT: br label %loop, !llvm.loop
define i32 @loop_header() {
entry:
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  br label %loop
loop:
  %p = phi ptr [ %local, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p
  %next = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 %v
  store i32 0, ptr %next
  %again = icmp ne i32 %v, 0
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret i32 %v
}

; Both use the one block that splits the edge.
; CHECK-LABEL: @two_loads(
; CHECK:     br i1 %c, label %[[EDGE:.*]], label %other
; CHECK:     [[EDGE]]:
; CHECK-DAG: %[[V0:.*]] = load i32, ptr addrspace(5)
; CHECK-DAG: %[[W0:.*]] = load i32, ptr addrspace(3)
; CHECK:     other:
; CHECK-DAG: %[[V1:.*]] = load i32, ptr addrspace(1)
; CHECK-DAG: %[[W1:.*]] = load i32, ptr addrspace(5)
; CHECK:     %v = phi i32 [ %[[V0]], %[[EDGE]] ], [ %[[V1]], %other ]
; CHECK:     %w = phi i32 [ %[[W1]], %other ], [ %[[W0]], %[[EDGE]] ]
define i32 @two_loads(i1 %c) {
entry:
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  %q = phi ptr [ %local, %other ], [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ]
  %v = load i32, ptr %p
  %w = load i32, ptr %q
  %sum = add i32 %v, %w
  ret i32 %sum
}

; The split of a select cuts the block that is both the phi's and its predecessor.
; CHECK-LABEL: @beside_a_select(
; CHECK-NOT: load i1, ptr %
; CHECK: %v = phi i1
; CHECK-NOT: load i1, ptr %
; CHECK: %w = phi i1
; CHECK-NOT: load i1, ptr %
define void @beside_a_select() {
entry:
  %local.stack = alloca i1, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  br label %loop
loop:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %loop ]
  %v = load i1, ptr %p
  %q = select i1 %v, ptr %local, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  %w = load i1, ptr %q
  br i1 %w, label %loop, label %done
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

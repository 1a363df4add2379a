; When the work budget runs out, a remark says so, and no optimistic guess
; survives, wherever the solver stopped.

; RUN: %{opt-amdgpu} -passes='attune<no-out-args;work-budget=1>' -pass-remarks-missed=attune 2>&1 >%t.ll \
; RUN:   | FileCheck %s --check-prefix=REMARK
; RUN: FileCheck %s < %t.ll
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;work-budget=8>' | FileCheck %s
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;work-budget=14>' | FileCheck %s
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;work-budget=18>' | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; REMARK: the work budget ran out, so whatever was unsettled stays as it is; raise work-budget
; REMARK: this access stays generic: the work budget ran out

define void @f(i1 %c) {
entry:
  br label %loop
loop:
  %first = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %second, %loop ]
  %second = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %third, %loop ]
  %third = phi ptr [ addrspacecast (ptr addrspace(1) @buffer to ptr), %entry ], [ %first, %loop ]
  ; CHECK: store i32 1, ptr %first,
  store i32 1, ptr %first
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

; A loop of phis has the space of all that enters it, on any edge.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @swaps_two_buffers(ptr addrspace(3) %s, i1 %c) {
entry:
  %other = addrspacecast ptr addrspace(3) %s to ptr
  br label %loop
loop:
  ; CHECK-NOT: phi ptr [
  ; CHECK-COUNT-2: phi ptr addrspace(3)
  ; CHECK-NOT: phi ptr [
  %front = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %back, %loop ]
  %back = phi ptr [ %other, %entry ], [ %next, %loop ]
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %front
  %next = getelementptr inbounds i32, ptr %front, i32 1
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @changes_on_third_trip(i1 %c) {
entry:
  br label %loop
loop:
  %now = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ %next, %loop ]
  %next = phi ptr [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %loop ]
  ; CHECK: store i32 2, ptr %now,
  store i32 2, ptr %now
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

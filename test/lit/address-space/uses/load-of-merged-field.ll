; A load from a field of a phi is split too, if one arm is shared.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK-LABEL: @state(
; CHECK-DAG: load i32, ptr addrspace(3) getelementptr inbounds (i8, ptr addrspace(3) @tile, i{{32|64}} 4)
; CHECK-DAG: load i32, ptr addrspace(1)
; CHECK: %level = phi i32
define amdgpu_kernel void @state(ptr %own, i1 %has.own, ptr %out) {
entry:
  br i1 %has.own, label %private, label %join
private:
  br label %join
join:
  %state = phi ptr [ %own, %private ], [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ]
  %field = getelementptr inbounds i8, ptr %state, i64 4
  %level = load i32, ptr %field
  store i32 %level, ptr %out
  ret void
}

; CHECK-LABEL: @also_written(
; CHECK: %level = load i32, ptr %field
define amdgpu_kernel void @also_written(ptr %own, i1 %has.own) {
entry:
  br i1 %has.own, label %private, label %join
private:
  br label %join
join:
  %state = phi ptr [ %own, %private ], [ addrspacecast (ptr addrspace(3) @tile to ptr), %entry ]
  %field = getelementptr inbounds i8, ptr %state, i64 4
  %level = load i32, ptr %field
  store i32 %level, ptr %state
  ret void
}

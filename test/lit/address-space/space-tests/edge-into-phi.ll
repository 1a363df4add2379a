; A test holds for a phi's operand on the edge that it chooses, but says nothing
; if both of its edges lead there.

; RUN: %{check-amdgpu}

@tile = internal addrspace(3) global [64 x i32] poison

define void @one_edge(ptr %p) {
entry:
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  br i1 %is.shared, label %join, label %other
other:
  br label %join
join:
  %q = phi ptr [ %p, %entry ], [ addrspacecast (ptr addrspace(3) @tile to ptr), %other ]
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %q
  ret void
}

define void @both_edges(ptr %p, i1 %c) {
entry:
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  br i1 %is.shared, label %join, label %join
join:
  %q = phi ptr [ %p, %entry ], [ %p, %entry ]
  %r = select i1 %c, ptr %q, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  ; CHECK: store i32 2, ptr %r,
  store i32 2, ptr %r
  ret void
}

define void @edges_meet_again(ptr %p) {
entry:
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  br i1 %is.shared, label %join, label %other
other:
  br label %join
join:
  %q = phi ptr [ %p, %entry ], [ %p, %other ]
  ; CHECK: store i32 3, ptr %q,
  store i32 3, ptr %q
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

; TBAA rules out a store at a variable offset, unless that copies a word, or the pointer would be
; left without any source.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [4 x i32] poison
@computed = internal addrspace(3) global [4 x i32] poison, align 8
@copied = internal addrspace(3) global [4 x i32] poison, align 8
@only = internal addrspace(3) global [4 x i32] poison, align 8

; CHECK-LABEL: @computed_word(
; CHECK: store i8 1, ptr addrspace(3)
define void @computed_word(i32 %i, i32 %word) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(3) @computed, !tbaa !4
  %to = getelementptr inbounds i32, ptr addrspace(3) @computed, i32 %i
  store i32 %word, ptr addrspace(3) %to, !tbaa !3
  %p = load ptr, ptr addrspace(3) @computed, !tbaa !4
  store i8 1, ptr %p
  ret void
}

; CHECK-LABEL: @copied_word(
; CHECK: store i8 1, ptr %p
define void @copied_word(i32 %i, ptr addrspace(1) %from) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspace(3) @copied, !tbaa !4
  %word = load i32, ptr addrspace(1) %from, !tbaa !3
  %to = getelementptr inbounds i32, ptr addrspace(3) @copied, i32 %i
  store i32 %word, ptr addrspace(3) %to, !tbaa !3
  %p = load ptr, ptr addrspace(3) @copied, !tbaa !4
  store i8 1, ptr %p
  ret void
}

; CHECK-LABEL: @no_other_source(
; CHECK: store i8 1, ptr %either
define void @no_other_source(i32 %i, i32 %word, i1 %c) {
  store ptr null, ptr addrspace(3) @only, !tbaa !4
  %to = getelementptr inbounds i32, ptr addrspace(3) @only, i32 %i
  store i32 %word, ptr addrspace(3) %to, !tbaa !3
  %p = load ptr, ptr addrspace(3) @only, !tbaa !4
  %either = select i1 %c, ptr %p, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  store i8 1, ptr %either
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"any pointer", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}

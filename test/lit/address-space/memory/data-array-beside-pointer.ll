; A write at a variable index may hit a pointer in the same object, unless the
; index cannot reach it or the types differ.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @f(i64 %i, i64 %j, float %v) {
  %untyped.stack = alloca { [4 x float], ptr }, addrspace(5)
  %untyped = addrspacecast ptr addrspace(5) %untyped.stack to ptr
  %typed.stack = alloca { [4 x float], ptr }, addrspace(5)
  %typed = addrspacecast ptr addrspace(5) %typed.stack to ptr
  %behind.stack = alloca { ptr, [4 x float] }, addrspace(5)
  %behind = addrspacecast ptr addrspace(5) %behind.stack to ptr

  %untyped.slot = getelementptr inbounds i8, ptr %untyped, i64 16
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %untyped.slot
  %untyped.data = getelementptr inbounds float, ptr %untyped, i64 %i
  store float %v, ptr %untyped.data
  %p = load ptr, ptr %untyped.slot
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p

  %typed.slot = getelementptr inbounds i8, ptr %typed, i64 16
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %typed.slot, !tbaa !3
  %typed.data = getelementptr inbounds float, ptr %typed, i64 %i
  store float %v, ptr %typed.data, !tbaa !4
  %q = load ptr, ptr %typed.slot, !tbaa !3
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %q

  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %behind
  %array = getelementptr inbounds nuw i8, ptr %behind, i64 8
  %behind.data = getelementptr inbounds nuw float, ptr %array, i64 %j
  store float %v, ptr %behind.data
  %r = load ptr, ptr %behind
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %r
  ret void
}

!0 = !{!"root"}
!1 = !{!"pointer", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}

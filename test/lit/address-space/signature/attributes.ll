; A retyped function and its calls keep their attributes by position. They lose
; only what speaks of address 0, which is valid in shared memory, and `returned`
; where the types now differ.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: define internal noundef align 4 ptr addrspace(3) @shared(i32 signext %i, ptr addrspace(3) noalias noundef align 4 dereferenceable(8) %p) [[COLD:#[0-9]+]]
define internal noundef nonnull align 4 ptr @shared(i32 signext %i, ptr noalias noundef nonnull align 4 dereferenceable(8) %p) cold {
  ret ptr %p
}

; CHECK: @global(ptr addrspace(1) nonnull dereferenceable_or_null(8) %p)
define internal void @global(ptr nonnull dereferenceable_or_null(8) %p) {
  store i32 0, ptr %p
  ret void
}

; AMDGPU's narrow null is all ones, and so not aligned.
; AMDGPU: @may_be_null(ptr addrspace(3) %p)
define internal void @may_be_null(ptr align 4 dereferenceable_or_null(8) %p) {
  store i32 0, ptr %p
  ret void
}

; CHECK: ptr addrspace(3) @identity(ptr addrspace(3) returned %p)
define internal ptr @identity(ptr returned %p) {
  ret ptr %p
}

define void @caller(i1 %c) {
  ; CHECK: call ptr addrspace(3) @shared(i32 signext 0, ptr addrspace(3) noundef @tile) [[NOUNWIND:#[0-9]+]]
  call nonnull ptr @shared(i32 signext 0, ptr noundef nonnull addrspacecast (ptr addrspace(3) @tile to ptr)) nounwind
  call void @global(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  call void @may_be_null(ptr %p)
  call ptr @identity(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

; CHECK: attributes [[COLD]] = { cold
; CHECK: attributes [[NOUNWIND]] = { nounwind }

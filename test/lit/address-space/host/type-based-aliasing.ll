; Even if a launch stores a shared address, a write of another type leaves the host's
; pointer alone. One of bytes does not.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @floats(ptr %slot, ptr %out) {
  %shared = addrspacecast ptr addrspace(3) @tile to ptr
  %bits = ptrtoint ptr %shared to i32
  %x = bitcast i32 %bits to float
  store float %x, ptr %out, !tbaa !5
  %p = load ptr, ptr %slot, !tbaa !4
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @bytes(ptr %slot, ptr %out) {
  %shared = addrspacecast ptr addrspace(3) @tile to ptr
  %bits = ptrtoint ptr %shared to i32
  %x = trunc i32 %bits to i8
  store i8 %x, ptr %out, !tbaa !6
  %p = load ptr, ptr %slot, !tbaa !4
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

define amdgpu_kernel void @untyped_load(ptr %slot, ptr %out) {
  %shared = addrspacecast ptr addrspace(3) @tile to ptr
  %bits = ptrtoint ptr %shared to i32
  %x = bitcast i32 %bits to float
  store float %x, ptr %out, !tbaa !5
  %p = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"pointer", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{!1, !1, i64 0}

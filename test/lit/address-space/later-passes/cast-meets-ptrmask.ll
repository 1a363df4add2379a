; On NVPTX, InferAddressSpaces may crash where a cast reaches a ptrmask. So no
; parameter or result that is masked is retyped there.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; AMDGPU: @masks(ptr addrspace(1) %p,
; NVPTX: @masks(ptr %p,
define internal void @masks(ptr %p, ptr %to, i64 %size) noinline {
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %aligned, i64 %size, i1 true)
  ret void
}

; AMDGPU: define internal ptr addrspace(1) @is_masked(
; NVPTX: define internal ptr @is_masked(
define internal ptr @is_masked(ptr %p) noinline {
  ret ptr %p
}

define void @caller(ptr addrspace(1) %g, ptr %to, i64 %size) {
  %global = addrspacecast ptr addrspace(1) %g to ptr
  call void @masks(ptr %global, ptr %to, i64 %size)
  %result = call ptr @is_masked(ptr %global)
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %result, i64 -8)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %aligned, i64 %size, i1 true)
  ret void
}

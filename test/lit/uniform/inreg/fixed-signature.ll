; `inreg` changes how a function is called, so every call must be ours to change.

; RUN: %{attune} | not grep ' inreg '

@table = addrspace(1) global ptr @escapes

define void @exported(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal void @escapes(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal void @variadic(i32 %u, ...) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal amdgpu_gfx void @other_convention(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal void @tail_callee(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal void @tail_caller(i32 %u) {
  musttail call void @tail_callee(i32 %u)
  ret void
}

define internal void @called_from_optnone(i32 %u) {
  store volatile i32 %u, ptr addrspace(1) null
  ret void
}

define internal void @optnone(i32 %u) noinline optnone {
  call void @called_from_optnone(i32 %u)
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  call void @exported(i32 %u)
  call void @escapes(i32 %u)
  call void (i32, ...) @variadic(i32 %u)
  call amdgpu_gfx void @other_convention(i32 %u)
  call void @tail_caller(i32 %u)
  call void @optnone(i32 %u)
  ret void
}

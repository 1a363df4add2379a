; A pointer that goes in as a value keeps its inferred space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global i32 poison

; CHECK: define internal void @f(ptr {{.*}}%closure.in)
define internal void @f(ptr %closure) {
  %p = load ptr, ptr %closure
  ; CHECK: store i32 7, ptr addrspace(3)
  store i32 7, ptr %p
  ret void
}

define amdgpu_kernel void @kernel() {
  %v = alloca ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %v
  call void @f(ptr %v)
  ret void
}

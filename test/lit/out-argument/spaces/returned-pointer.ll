; A pointer that comes back as a value keeps its inferred space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global i32 poison

define internal void @output(ptr %out) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %out
  ret void
}

; CHECK: define internal { ptr addrspace(3), i32 } @result()
define internal ptr @result(ptr %out) {
  store i32 1, ptr %out
  ret ptr addrspacecast (ptr addrspace(3) @tile to ptr)
}

define amdgpu_kernel void @kernel() {
  %v = alloca ptr
  %w = alloca i32
  call void @output(ptr %v)
  %p = load ptr, ptr %v
  ; CHECK: store i32 7, ptr addrspace(3)
  store i32 7, ptr %p
  %q = call ptr @result(ptr %w)
  ; CHECK: store i32 8, ptr addrspace(3)
  store i32 8, ptr %q
  ret void
}

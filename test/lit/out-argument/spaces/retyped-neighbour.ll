; One new signature has both the retyped parameter and the converted one.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global i32 poison

; CHECK: define internal i32 @f(ptr addrspace(3) %in)
; CHECK-NEXT: load i32, ptr addrspace(3) %in
define internal void @f(ptr %out, ptr %in) {
  %a = load i32, ptr %in
  store i32 %a, ptr %out
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %result) {
  %v = alloca i32
  ; CHECK: call i32 @f(ptr addrspace(3) @tile)
  call void @f(ptr %v, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  %r = load i32, ptr %v
  store i32 %r, ptr addrspace(1) %result
  ret void
}

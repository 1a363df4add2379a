; A write-back goes through the space that the caller knows its pointer to have.

; REDEFINE: %{options} = no-clone
; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global i32 poison

; CHECK: define internal i32 @f()
define internal void @f(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %result) {
  %v = alloca i32
  %global = addrspacecast ptr addrspace(1) %result to ptr
  call void @f(ptr %v)
  ; CHECK: store i32 {{.*}}, ptr addrspace(3) @tile
  call void @f(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; CHECK: store i32 {{.*}}, ptr addrspace(1) %result
  call void @f(ptr %global)
  ; CHECK: store i32 {{.*}}, ptr addrspace(1) %result
  %r = load i32, ptr %v
  store i32 %r, ptr addrspace(1) %result
  ret void
}

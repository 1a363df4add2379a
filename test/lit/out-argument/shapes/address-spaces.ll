; The parameter may be in any address space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; CHECK: define internal i32 @private()
define internal void @private(ptr addrspace(5) %out) {
  store i32 1, ptr addrspace(5) %out
  ret void
}

define i32 @call_private() {
  %v = alloca i32
  %p = addrspacecast ptr %v to ptr addrspace(5)
  call void @private(ptr addrspace(5) %p)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @cast_inside()
define internal void @cast_inside(ptr %out) {
  %p = addrspacecast ptr %out to ptr addrspace(5)
  store i32 1, ptr addrspace(5) %p
  ret void
}

define i32 @call_cast_inside() {
  %v = alloca i32
  call void @cast_inside(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

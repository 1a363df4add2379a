; An address that may be outside its object, and that comes from memory, has no
; twin. It is cast only where it is accessed, and so is back inside.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @f(i64 %out, i64 %back) {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %far = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %out
  store ptr %far, ptr %slot
  ; CHECK:      %loaded = load ptr
  ; CHECK-NEXT: %near = getelementptr i8, ptr %loaded, i64 %back
  ; CHECK-NEXT: addrspacecast ptr %near to ptr addrspace(3)
  %loaded = load ptr, ptr %slot
  %near = getelementptr i8, ptr %loaded, i64 %back
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %near
  ret void
}

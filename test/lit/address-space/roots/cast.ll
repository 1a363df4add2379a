; A cast to the generic space is a root: the access takes the cast's operand.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @instructions(ptr addrspace(1) %g, ptr addrspace(3) %s, ptr addrspace(4) %c, ptr addrspace(5) %p) {
  %global = addrspacecast ptr addrspace(1) %g to ptr
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %constant = addrspacecast ptr addrspace(4) %c to ptr
  %private = addrspacecast ptr addrspace(5) %p to ptr
  ; CHECK-NOT: addrspacecast
  ; CHECK:      load i32, ptr addrspace(4) %c,
  ; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g,
  ; CHECK-NEXT: store i32 %v, ptr addrspace(3) %s,
  ; CHECK-NEXT: store i32 %v, ptr addrspace(5) %p,
  %v = load i32, ptr %constant
  store i32 %v, ptr %global
  store i32 %v, ptr %shared
  store i32 %v, ptr %private
  ret void
}

define void @constant_expressions() {
  ; CHECK: store i32 1, ptr addrspace(3) @tile,
  store i32 1, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  ; CHECK: store i32 2, ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @buffer, i64 8),
  store i32 2, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i64 8)
  ret void
}

; A parameter has a space if all callers agree, and is then retyped, so that no
; cast is left on either side. Each parameter stands alone.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: FileCheck %s --check-prefix=CASTS < %t.amdgpu.ll
; RUN: FileCheck %s --check-prefix=CASTS < %t.nvptx.ll
; CASTS-NOT: addrspacecast

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: @inner(ptr addrspace(3) %known, ptr %unknown)
define internal void @inner(ptr %known, ptr %unknown) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %known
  ; CHECK: store i32 2, ptr %unknown,
  store i32 2, ptr %unknown
  ret void
}

; CHECK: @outer(ptr %unknown, ptr addrspace(3) %known)
define internal void @outer(ptr %unknown, ptr %known) {
  call void @inner(ptr %known, ptr %unknown)
  ret void
}

define void @caller(ptr %unknown) {
  ; CHECK: call void @outer(ptr %unknown, ptr addrspace(3) @tile)
  call void @outer(ptr %unknown, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; CHECK: call void @inner(ptr addrspace(3) poison, ptr %unknown)
  call void @inner(ptr poison, ptr %unknown)
  ret void
}

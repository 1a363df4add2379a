; The linker may drop a comdat group. A copy would be outside it, so a function
; that names a private member of its group gets none.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --implicit-check-not=.attune

@tile = internal addrspace(3) global [64 x i32] poison

$callee = comdat any
@calls = internal addrspace(1) global i32 0, comdat($callee)

; CHECK: define linkonce_odr void @callee(ptr %p)
define linkonce_odr void @callee(ptr %p) comdat {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  store i32 0, ptr addrspace(1) @calls
  ret void
}

define void @caller() {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

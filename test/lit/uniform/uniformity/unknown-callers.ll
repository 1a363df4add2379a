; Where callers are unknown, only the calling convention can make a parameter uniform.

; RUN: %{uniformity}

@table = addrspace(1) global ptr @escapes

; CHECK:      parameter 1 of @exported is divergent: it depends on parameter 1, which unknown callers may pass, in `exported`
; CHECK-NEXT: parameter 2 of @exported is uniform
define void @exported(i32 %d, i32 inreg %u) {
  ret void
}

; CHECK: parameter 1 of @escapes is divergent: it depends on parameter 1, which unknown callers
define internal void @escapes(i32 %d) {
  ret void
}

; CHECK: parameter 1 of @called_as_another_type is divergent
define internal void @called_as_another_type(i32 %d) {
  ret void
}

; CHECK:      parameter 1 of @shader is uniform
; CHECK-NEXT: parameter 2 of @shader is divergent
define amdgpu_ps void @shader(i32 inreg %u, i32 %d) {
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @exported(i32 1, i32 inreg 1)
  call void @escapes(i32 1)
  call void @called_as_another_type()
  ret void
}

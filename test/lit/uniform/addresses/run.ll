; A uniform base takes the uniform indices first, each with its own element type.

; RUN: %{check}

; CHECK-LABEL: @two_geps(
; CHECK-NEXT: [[B:%.*]] = getelementptr i64, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: %q = getelementptr i16, ptr addrspace(1) [[B]], i64 %d
define ptr addrspace(1) @two_geps(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr i16, ptr addrspace(1) %base, i64 %d
  %q = getelementptr i64, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @two_indices(
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(3) %base, i32 %u
; CHECK-NEXT: %q = getelementptr [8 x i32], ptr addrspace(3) [[B]], i32 %d
define ptr addrspace(3) @two_indices(ptr addrspace(3) inreg %base, i32 %d, i32 inreg %u) {
  %q = getelementptr [8 x i32], ptr addrspace(3) %base, i32 %d, i32 %u
  ret ptr addrspace(3) %q
}

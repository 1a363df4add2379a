; A constant offset within a run joins the base. The last one stays last, for the access to add.

; RUN: %{check}

; CHECK-LABEL: @fields(
; CHECK-NEXT: [[B1:%.*]] = getelementptr { i16, i16 }, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: [[B2:%.*]] = getelementptr i8, ptr addrspace(1) [[B1]], i64 8
; CHECK-NEXT: [[D:%.*]] = getelementptr { i8, i64 }, ptr addrspace(1) [[B2]], i64 %d
; CHECK-NEXT: %q = getelementptr i8, ptr addrspace(1) [[D]], i64 2
define ptr addrspace(1) @fields(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr { i8, i64 }, ptr addrspace(1) %base, i64 %d, i32 1
  %q = getelementptr { i16, i16 }, ptr addrspace(1) %p, i64 %u, i32 1
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @constant_gep(
; CHECK:      %q = getelementptr i8, ptr addrspace(1) {{%.*}}, i64 %d
; CHECK-NEXT: %r = getelementptr i8, ptr addrspace(1) %q, i64 -4
define ptr addrspace(1) @constant_gep(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr i8, ptr addrspace(1) %base, i64 %d
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %u
  %r = getelementptr i8, ptr addrspace(1) %q, i64 -4
  ret ptr addrspace(1) %r
}

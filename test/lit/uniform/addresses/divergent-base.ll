; A divergent base takes the uniform indices as one offset, in bytes of the index's width.

; RUN: %{check}

; CHECK-LABEL: @narrow_index(
; CHECK-NEXT: [[WIDE:%.*]] = sext i32 %u1 to i64
; CHECK-NEXT: [[BYTES:%.*]] = mul i64 [[WIDE]], 4
; CHECK-NEXT: [[G:%.*]] = add i64 [[BYTES]], %u2
; CHECK-NEXT: %q = getelementptr i8, ptr addrspace(1) %d, i64 [[G]]
define ptr addrspace(1) @narrow_index(ptr addrspace(1) %d, i32 inreg %u1, i64 inreg %u2) {
  %p = getelementptr i32, ptr addrspace(1) %d, i32 %u1
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %u2
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @wide_index(
; CHECK-NEXT: [[NARROW:%.*]] = trunc i64 %u2 to i32
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, [[NARROW]]
; CHECK-NEXT: %q = getelementptr i8, ptr addrspace(3) %d, i32 [[G]]
define ptr addrspace(3) @wide_index(ptr addrspace(3) %d, i32 inreg %u1, i64 inreg %u2) {
  %p = getelementptr i8, ptr addrspace(3) %d, i32 %u1
  %q = getelementptr i8, ptr addrspace(3) %p, i64 %u2
  ret ptr addrspace(3) %q
}

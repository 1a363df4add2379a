; The uniform addends of an index move to the base, if its extension distributes over them.

; RUN: %{check}

; CHECK-LABEL: @signed(
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i32 %d
define ptr addrspace(1) @signed(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nsw i32 %d, %u
  %index = sext i32 %sum to i64
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %index
  ret ptr addrspace(1) %p
}

; CHECK-LABEL: @unsigned(
; CHECK-NEXT: [[U:%.*]] = zext i32 %u to i64
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i64 [[U]]
; CHECK-NEXT: [[D:%.*]] = zext i32 %d to i64
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i64 [[D]]
define ptr addrspace(1) @unsigned(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nuw i32 %d, %u
  %index = zext i32 %sum to i64
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %index
  ret ptr addrspace(1) %p
}

; The sum is not negative, but an addend may be.
; CHECK-LABEL: @not_negative(
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i32 %d
define ptr addrspace(1) @not_negative(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nsw i32 %d, %u
  %index = zext nneg i32 %sum to i64
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %index
  ret ptr addrspace(1) %p
}

; CHECK-LABEL: @disjoint_bits(
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i32 %d
define ptr addrspace(1) @disjoint_bits(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = or disjoint i32 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  ret ptr addrspace(1) %p
}

; CHECK-LABEL: @only_the_outer_sum(
; CHECK-NEXT: %inner = add i32 %d, %u1
; CHECK-NEXT: [[B:%.*]] = getelementptr i32, ptr addrspace(1) %base, i32 %u2
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) [[B]], i32 %inner
define ptr addrspace(1) @only_the_outer_sum(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %inner = add i32 %d, %u1
  %sum = add nsw i32 %inner, %u2
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  ret ptr addrspace(1) %p
}

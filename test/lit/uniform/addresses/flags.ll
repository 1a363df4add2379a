; Only offsets that all go up stay in bounds in any order.

; RUN: %{check}

; CHECK-LABEL: @may_go_down(
; CHECK-NEXT: [[B:%.*]] = getelementptr i8, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: %q = getelementptr i8, ptr addrspace(1) [[B]], i64 %d
define ptr addrspace(1) @may_go_down(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr inbounds i8, ptr addrspace(1) %base, i64 %d
  %q = getelementptr inbounds nuw i8, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @goes_up(
; CHECK-NEXT: [[B:%.*]] = getelementptr inbounds nuw i8, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: %q = getelementptr inbounds nuw i8, ptr addrspace(1) [[B]], i64 %d
define ptr addrspace(1) @goes_up(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr inbounds nuw i8, ptr addrspace(1) %base, i64 %d
  %q = getelementptr inbounds nuw i8, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @addend_may_be_negative(
; CHECK-NEXT: [[B:%.*]] = getelementptr i8, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: %q = getelementptr i8, ptr addrspace(1) [[B]], i64 %d
define ptr addrspace(1) @addend_may_be_negative(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %sum = add nsw i64 %d, %u
  %q = getelementptr inbounds nuw i8, ptr addrspace(1) %base, i64 %sum
  ret ptr addrspace(1) %q
}

; CHECK-LABEL: @addends_go_up(
; CHECK-NEXT: [[B:%.*]] = getelementptr inbounds nuw i8, ptr addrspace(1) %base, i64 %u
; CHECK-NEXT: %q = getelementptr inbounds nuw i8, ptr addrspace(1) [[B]], i64 %d
define ptr addrspace(1) @addends_go_up(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %sum = add nuw i64 %d, %u
  %q = getelementptr inbounds nuw i8, ptr addrspace(1) %base, i64 %sum
  ret ptr addrspace(1) %q
}

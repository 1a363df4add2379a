; A generic or private address must not leave its object on the way: the access may fault on the base.

; RUN: %{check}

; CHECK-LABEL: @generic(
; CHECK-NEXT: %q = getelementptr inbounds [8 x i32], ptr %base, i64 %d, i64 %u
define ptr @generic(ptr inreg %base, i64 %d, i64 inreg %u) noinline {
  %q = getelementptr inbounds [8 x i32], ptr %base, i64 %d, i64 %u
  ret ptr %q
}

; CHECK-LABEL: @private(
; CHECK-NEXT: %q = getelementptr inbounds [8 x i32], ptr addrspace(5) %base, i32 %d, i32 %u
define ptr addrspace(5) @private(ptr addrspace(5) inreg %base, i32 %d, i32 inreg %u) {
  %q = getelementptr inbounds [8 x i32], ptr addrspace(5) %base, i32 %d, i32 %u
  ret ptr addrspace(5) %q
}

; CHECK-LABEL: @stays_inside(
; CHECK-NEXT: getelementptr inbounds nuw i32, ptr %base, i64 %u
define ptr @stays_inside(ptr inreg %base, i64 %d, i64 inreg %u) noinline {
  %q = getelementptr inbounds nuw [8 x i32], ptr %base, i64 %d, i64 %u
  ret ptr %q
}

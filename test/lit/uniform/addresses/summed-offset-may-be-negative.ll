; Without inbounds, two offsets that are not negative may add up to one that is. nusw goes.

; RUN: %{check}

; CHECK: [[SUM:%.*]] = add i64
; CHECK: getelementptr nuw i8, ptr addrspace(1) %d, i64 [[SUM]]
define ptr addrspace(1) @f(ptr addrspace(1) %d, i64 inreg %u1, i64 inreg %u2) {
  %p = getelementptr nusw nuw i8, ptr addrspace(1) %d, i64 %u1
  %q = getelementptr nusw nuw i8, ptr addrspace(1) %p, i64 %u2
  ret ptr addrspace(1) %q
}

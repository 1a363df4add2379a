; The ranges on a minimum do not hold for other operands, or for a new use.

; RUN: %{check}

; CHECK-LABEL: @created(
; CHECK-NEXT: [[G:%.*]] = call i32 @llvm.umin.i32(i32 %u1, i32 %u2)
; CHECK-NEXT: %r = call i32 @llvm.umin.i32(i32 %d, i32 [[G]])
define i32 @created(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call range(i32 0, 10) i32 @llvm.umin.i32(i32 %d, i32 %u1)
  %r = call range(i32 0, 10) i32 @llvm.umin.i32(i32 %t, i32 %u2)
  ret i32 %r
}

; CHECK-LABEL: @reused(
; CHECK-NEXT: %have = call i32 @llvm.umin.i32(i32 %u1, i32 %u2)
; CHECK:      %r = call i32 @llvm.umin.i32(i32 %d, i32 %have)
define i32 @reused(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %have = call range(i32 0, 10) i32 @llvm.umin.i32(i32 range(i32 0, 99) %u1, i32 %u2)
  store volatile i32 %have, ptr addrspace(1) null
  %t = call i32 @llvm.umin.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.umin.i32(i32 %t, i32 %u2)
  ret i32 %r
}

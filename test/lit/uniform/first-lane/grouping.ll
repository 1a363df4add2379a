; A new group of uniform terms takes the copies.

; RUN: %{check}

; CHECK:      [[FIRST:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %u1)
; CHECK-NEXT: [[SECOND:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %u2)
; CHECK:      [[GROUP:%.*]] = sub i32 [[FIRST]], [[SECOND]]
; CHECK-NEXT: %r = add i32 {{.*}}[[GROUP]]
define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) noinline {
  %a = shl i32 %u1, %u2
  %b = lshr i32 %a, %u2
  %c = udiv i32 %b, %u1
  %x = urem i32 %d, %c
  %t = add i32 %x, %u1
  %r = sub i32 %t, %u2
  ret i32 %r
}

define i32 @caller(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %r = call i32 @callee(i32 %d, i32 %u1, i32 %u2)
  ret i32 %r
}

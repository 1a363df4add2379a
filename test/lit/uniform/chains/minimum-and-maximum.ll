; The uniform terms of a minimum or a maximum are combined first.

; RUN: %{check}

; CHECK-LABEL: @smin(
; CHECK-NEXT: [[G:%.*]] = call i32 @llvm.smin.i32(i32 %u1, i32 %u2)
; CHECK-NEXT: %r = call i32 @llvm.smin.i32(i32 %d, i32 [[G]])
; CHECK-NEXT: ret
define i32 @smin(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.smin.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.smin.i32(i32 %t, i32 %u2)
  ret i32 %r
}

; CHECK-LABEL: @smax(
; CHECK-NEXT: [[G:%.*]] = call i32 @llvm.smax.i32(i32 %u1, i32 %u2)
; CHECK-NEXT: %r = call i32 @llvm.smax.i32(i32 %d, i32 [[G]])
; CHECK-NEXT: ret
define i32 @smax(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.smax.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.smax.i32(i32 %t, i32 %u2)
  ret i32 %r
}

; CHECK-LABEL: @umin(
; CHECK-NEXT: [[G:%.*]] = call i32 @llvm.umin.i32(i32 %u1, i32 %u2)
; CHECK-NEXT: %r = call i32 @llvm.umin.i32(i32 %d, i32 [[G]])
; CHECK-NEXT: ret
define i32 @umin(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.umin.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.umin.i32(i32 %t, i32 %u2)
  ret i32 %r
}

; CHECK-LABEL: @umax(
; CHECK-NEXT: [[G:%.*]] = call i32 @llvm.umax.i32(i32 %u1, i32 %u2)
; CHECK-NEXT: %r = call i32 @llvm.umax.i32(i32 %d, i32 [[G]])
; CHECK-NEXT: ret
define i32 @umax(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  %t = call i32 @llvm.umax.i32(i32 %d, i32 %u1)
  %r = call i32 @llvm.umax.i32(i32 %t, i32 %u2)
  ret i32 %r
}

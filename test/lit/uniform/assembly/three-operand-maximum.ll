; The back end makes one vector instruction of any maximum of three, uniform or not. So a group has two terms.

; LLVM 23 takes the group apart again.
; UNSUPPORTED: llvm-23
; RUN: %{assembly} | FileCheck %s --implicit-check-not=v_

; CHECK-DAG: s_max_i32
; CHECK-DAG: v_max_i32
; CHECK-DAG: v_max3_i32
define i32 @max(i32 %d1, i32 %d2, i32 inreg %u1, i32 inreg %u2, i32 inreg %u3) {
  %a = call i32 @llvm.smax.i32(i32 %u1, i32 %d1)
  %b = call i32 @llvm.smax.i32(i32 %a, i32 %u2)
  %c = call i32 @llvm.smax.i32(i32 %b, i32 %u3)
  %r = call i32 @llvm.smax.i32(i32 %c, i32 %d2)
  ret i32 %r
}

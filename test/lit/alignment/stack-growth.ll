; Padding may add only a little to a frame. Each of these would take 12 bytes.

; RUN: %{check}
; RUN: %{remarks} | FileCheck %s --check-prefix=REMARK

; CHECK: %a = alloca [5 x i32], align 16
; CHECK: %b = alloca [5 x i32], align 16
; CHECK: %c = alloca [5 x i32], align 4
; CHECK: store <4 x i32> zeroinitializer, ptr %c, align 4
; REMARK: StackGrowth: {{.*}} would add too much padding to the stack
define void @crowded() {
  %a = alloca [5 x i32], align 4
  %b = alloca [5 x i32], align 4
  %c = alloca [5 x i32], align 4
  store <4 x i32> zeroinitializer, ptr %a, align 4
  store <4 x i32> zeroinitializer, ptr %b, align 4
  store <4 x i32> zeroinitializer, ptr %c, align 4
  ret void
}

; Padding may add only a little to a frame, and nothing to a recursive one.

; RUN: %{check}
; RUN: %{remarks} | FileCheck %s --check-prefix=REMARK

; The frame has 64 bytes. It would have 80 with two raised, and 96 with all.
; CHECK: %a = alloca [5 x i32], align 16
; CHECK: %b = alloca [5 x i32], align 16
; CHECK: %c = alloca [6 x i32], align 4
; CHECK: store <4 x i32> zeroinitializer, ptr %c, align 4
; REMARK: StackGrowth: {{.*}} would add too much padding to the stack
define void @crowded() {
  %a = alloca [5 x i32], align 4
  %b = alloca [5 x i32], align 4
  %c = alloca [6 x i32], align 4
  store <4 x i32> zeroinitializer, ptr %a, align 4
  store <4 x i32> zeroinitializer, ptr %b, align 4
  store <4 x i32> zeroinitializer, ptr %c, align 4
  ret void
}

; CHECK: %grows = alloca [5 x i32], align 4
define void @recursive() {
  %grows = alloca [5 x i32], align 4
  store <4 x i32> zeroinitializer, ptr %grows, align 4
  call void @recursive()
  ret void
}

; CHECK: %fits = alloca [8 x i32], align 16
define void @recursive_without_padding() {
  %fits = alloca [8 x i32], align 4
  store <4 x i32> zeroinitializer, ptr %fits, align 4
  call void @recursive_without_padding()
  ret void
}

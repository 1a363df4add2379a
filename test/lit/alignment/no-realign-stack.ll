; The back end gives such a frame only 8 bytes, whatever its allocas say.

; RUN: %{check}

; CHECK: %low = alloca [8 x i32], align 4
; CHECK: store <4 x i32> zeroinitializer, ptr %low, align 4
; CHECK: store <4 x i32> zeroinitializer, ptr %high, align 8
define void @f() "no-realign-stack" {
  %low = alloca [8 x i32], align 4
  %high = alloca [8 x i32], align 16
  store <4 x i32> zeroinitializer, ptr %low, align 4
  store <4 x i32> zeroinitializer, ptr %high, align 4
  ret void
}

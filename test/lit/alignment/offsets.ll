; Low bits add up, so two odd offsets can make an aligned one. An index counts with
; its known bits.

; RUN: %{check}

; CHECK-LABEL: @realigned(
; CHECK: load <4 x i32>, ptr %p, align 16
define internal <4 x i32> @realigned(ptr %odd) {
  %p = getelementptr i8, ptr %odd, i32 -4
  %v = load <4 x i32>, ptr %p, align 4
  ret <4 x i32> %v
}

; CHECK-LABEL: @caller(
; CHECK: load <4 x i32>, ptr %even.at, align 8
; CHECK: load <4 x i32>, ptr %any.at, align 4
define void @caller(ptr align 16 %base, i32 %i) {
  %odd = getelementptr i8, ptr %base, i32 20
  call <4 x i32> @realigned(ptr %odd)
  %even = shl i32 %i, 1
  %even.at = getelementptr i32, ptr %base, i32 %even
  %a = load <4 x i32>, ptr %even.at, align 4
  %any.at = getelementptr i32, ptr %base, i32 %i
  %b = load <4 x i32>, ptr %any.at, align 4
  ret void
}

; A call that promises an alignment is not dead because its operand would lack it if
; the variable were raised to 16 bytes. Raised to 8, the variable may pass the test.

; RUN: %{check}

; CHECK: %v = load <2 x i32>, ptr %p, align 4
define internal <2 x i32> @pair(ptr %p) {
  %v = load <2 x i32>, ptr %p, align 4
  ret <2 x i32> %v
}

define internal void @fast(ptr align 16 %vector) {
  %odd = getelementptr i8, ptr %vector, i32 4
  call <2 x i32> @pair(ptr %odd)
  ret void
}

define void @caller() {
  %buffer = alloca [16 x i32], align 4
  call <2 x i32> @pair(ptr %buffer)
  %middle = getelementptr i8, ptr %buffer, i32 8
  %bits = ptrtoint ptr %middle to i64
  %low = and i64 %bits, 15
  %aligned = icmp eq i64 %low, 0
  br i1 %aligned, label %wide, label %exit
wide:
  call void @fast(ptr %middle)
  br label %exit
exit:
  ret void
}

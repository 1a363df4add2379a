; 32-bit x86 returns a float in an x87 register, which quiets a signalling NaN.
; Bits that the callee leaves alone would come back changed.

; RUN: %opt -mtriple=i686-unknown-linux-gnu -passes=attune -S %s | FileCheck %s --check-prefix=X87
; RUN: %{check-x86}

; X87: define internal void @f(ptr %out, i1 %c)
; CHECK: define internal float @f(
define internal void @f(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store float 1.0, ptr %out
  br label %done
done:
  ret void
}

define i32 @caller(i1 %c) {
  %v = alloca i32
  store i32 u0x7F800001, ptr %v
  call void @f(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; Without `inreg`, a function copies a uniform parameter on entry. Only the uses that become scalar
; take the copy, and the calls stay as they are.

; RUN: %{check}
; RUN: %{survives}
; RUN: %{remarks} | FileCheck %s --check-prefix=REMARK
; RUN: %opt %{target} -passes=attune -S %t.ll | FileCheck %s

declare void @elsewhere(i32)

; REMARK: ScalarCopy: parameter 2 of `callee` is uniform, and now copied on entry to scalar registers
; CHECK:      Function Attrs: convergent noinline nomerge
; CHECK-NEXT: define internal i32 @callee(i32 %d, i32 %u)
; CHECK-NEXT: [[COPY:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %u)
; CHECK-NEXT: %square = mul i32 [[COPY]], [[COPY]]
; CHECK:      call void @elsewhere(i32 %u)
define internal i32 @callee(i32 %d, i32 %u) noinline {
  %square = mul i32 %u, %u
  %half = lshr i32 %square, 1
  %x = xor i32 %half, %d
  call void @elsewhere(i32 %u)
  ret i32 %x
}

; CHECK:      Function Attrs: convergent{{$}}
; CHECK-NEXT: define i32 @caller(
; CHECK-NEXT: call i32 @callee(i32 %d, i32 7)
define i32 @caller(i32 %d) nosync {
  %x = call i32 @callee(i32 %d, i32 7)
  ret i32 %x
}

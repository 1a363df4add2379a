; `llc` aborts on a readfirstlane of i8, so narrow integers pass through it as words.

; RUN: %{check}
; RUN: %{llc} -global-isel %t.ll -o %t.s
; RUN: %{survives}

; CHECK: define internal void @callee(i1 inreg %bit, i8 inreg signext %byte)
define internal void @callee(i1 %bit, i8 signext %byte) noinline {
  br i1 %bit, label %then, label %end
then:
  %wide = sext i8 %byte to i32
  %square = mul i32 %wide, %wide
  store volatile i32 %square, ptr addrspace(1) null
  br label %end
end:
  ret void
}

; CHECK-LABEL: @kernel(
; CHECK: zext i8 {{%.*}} to i32
; CHECK: [[FIRST:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(
; CHECK: [[BYTE:%.*]] = trunc i32 [[FIRST]] to i8
; CHECK: call void @callee(i1 inreg {{%.*}}, i8 inreg signext [[BYTE]])
define amdgpu_kernel void @kernel(i1 %bit, i8 %byte) {
  call void @callee(i1 %bit, i8 signext %byte)
  ret void
}

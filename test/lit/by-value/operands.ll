; The fields that a callee needs of its copy become operands.

; RUN: %{check}
; RUN: %{why}

; What the callee writes first, it needs no operand for.
; WHY-DAG: PassedAsOperands: parameter 1 of `two_fields` is now passed as 2 operands
; CHECK-LABEL: define internal float @two_fields(float %0, float %1)
; CHECK-NOT: alloca
define linkonce_odr float @two_fields(ptr byval([40 x float]) align 4 %v) {
  %y.at = getelementptr inbounds i8, ptr %v, i64 4
  %z.at = getelementptr inbounds i8, ptr %v, i64 120
  store float 1.0, ptr %y.at
  %x = load float, ptr %v
  %y = load float, ptr %y.at
  %z = load float, ptr %z.at
  %product = fmul float %x, %y
  %sum = fadd float %product, %z
  ret float %sum
}

; CHECK-LABEL: define internal float @passes_on(float %0, float %1)
; CHECK-NEXT: call float @two_fields(float %0, float %1)
define internal float @passes_on(ptr byval([40 x float]) align 4 %v) {
  %sum = call float @two_fields(ptr byval([40 x float]) align 4 %v)
  ret float %sum
}

; CHECK-LABEL: define internal i32 @indexed(i32 %i, i32 %0, i32 %1, i32 %2)
define internal i32 @indexed(ptr byval([3 x i32]) align 4 %v, i32 %i) {
  %at = getelementptr inbounds i32, ptr %v, i32 %i
  %x = load i32, ptr %at
  ret i32 %x
}

; The bytes between the declared fields may hold data.
; CHECK-LABEL: define internal i8 @padded(ptr byval
; WHY-DAG: SourceMayChange: parameter 1 of `padded` is still copied
define internal i8 @padded(ptr byval({ i16, i32 }) align 4 %v, i32 %i) {
  %at = getelementptr inbounds i8, ptr %v, i32 %i
  %x = load i8, ptr %at
  ret i8 %x
}

; The caller must not read past the end.
; CHECK-LABEL: define internal i32 @out_of_bounds(ptr byval
define internal i32 @out_of_bounds(ptr byval(i32) align 4 %v, i1 %never) {
  br i1 %never, label %read, label %done
read:
  %at = getelementptr i8, ptr %v, i64 4
  %x = load i32, ptr %at
  ret i32 %x
done:
  ret i32 0
}

; CHECK-LABEL: define weak i32 @replaceable(ptr byval
; WHY-DAG: FixedSignature: parameter 1 of `replaceable` is still copied
define weak i32 @replaceable(ptr byval(i32) align 4 %v) {
  %x = load i32, ptr %v
  ret i32 %x
}

; CHECK-LABEL: @caller(
; CHECK-NOT: alloca
; CHECK: call float @passes_on(float %a, float undef)
define void @caller(float %a, ptr %any, i32 %i) {
  %v = alloca [40 x float]
  store float %a, ptr %v
  call float @passes_on(ptr byval([40 x float]) align 4 %v)
  call i32 @indexed(ptr byval([3 x i32]) align 4 %any, i32 %i)
  call i8 @padded(ptr byval({ i16, i32 }) align 4 %any, i32 %i)
  call i32 @out_of_bounds(ptr byval(i32) align 4 %any, i1 false)
  call i32 @replaceable(ptr byval(i32) align 4 %any)
  ret void
}

; NVPTX would pass an i96 as `.b128`, which older chips lack.
; CHECK-LABEL: define internal i128 @overlaid(ptr %out, i32 %0, i64 %1, i32 %2)
define internal i128 @overlaid(ptr byval(i128) align 16 %v, ptr %out) {
  %low = load i32, ptr %v
  store i32 %low, ptr %out
  %all = load i128, ptr %v
  ret i128 %all
}

define i128 @call_overlaid(ptr %any) {
  %all = call i128 @overlaid(ptr byval(i128) align 16 %any, ptr %any)
  ret i128 %all
}

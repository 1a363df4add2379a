; The copy let floats be read as integers. Without it, the reads lose their tags.

; RUN: %opt %{nvptx} -passes=attune -S %s | FileCheck %s --check-prefix=TAGS
; RUN: %opt %{nvptx} -passes='attune,default<O3>' -S %s | FileCheck %s

; TAGS-LABEL: @element(
; TAGS-NOT: !tbaa
; TAGS: ret i32
define internal i32 @element(ptr %words, i32 %i) {
  %at = getelementptr inbounds i32, ptr %words, i32 %i
  %word = load i32, ptr %at, !tbaa !0
  ret i32 %word
}

; TAGS: define internal i32 @bits(ptr addrspace(5)
define internal i32 @bits(ptr byval([32 x i32]) align 4 %words, i32 %i) {
  %word = call i32 @element(ptr %words, i32 %i)
  ret i32 %word
}

; CHECK-LABEL: @caller(
; CHECK: store float %x
define i32 @caller(float %x, i32 %i, i32 %j) {
  %numbers = alloca [32 x float], align 4
  %at = getelementptr inbounds float, ptr %numbers, i32 %j
  store float %x, ptr %at, !tbaa !1
  %word = call i32 @bits(ptr byval([32 x i32]) align 4 %numbers, i32 %i)
  ret i32 %word
}

!0 = !{!2, !2, i64 0}
!1 = !{!3, !3, i64 0}
!2 = !{!"int", !4, i64 0}
!3 = !{!"float", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}

; `!tbaa.struct` tells the types of a copy between two pointers, if it names a
; number for every byte. A union's bytes are tagged as `char`.
; RUN: %opt %{nvptx} -passes=attune -S %s -pass-remarks-missed=attune 2>&1 | FileCheck %s

; CHECK: parameter 1 of `of_union` stays a pointer: bytes of unknown type

; CHECK: define internal { float, i32 } @of_struct(ptr addrspace(1) %from)
define internal void @of_struct(ptr %out, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p0.p1.i64(ptr %out, ptr addrspace(1) %from, i64 8, i1 false), !tbaa.struct !0
  ret void
}

; CHECK: define internal void @of_union(ptr {{.*}}%out,
define internal void @of_union(ptr %out, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p0.p1.i64(ptr %out, ptr addrspace(1) %from, i64 8, i1 false), !tbaa.struct !1
  ret void
}

define float @caller(ptr addrspace(1) %from, ptr %to) {
  %first = alloca { float, i32 }
  %second = alloca { float, i32 }
  call void @of_struct(ptr %first, ptr addrspace(1) %from)
  call void @of_union(ptr %second, ptr addrspace(1) %from)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %second, i64 8, i1 false)
  %x = load float, ptr %first
  %y = load float, ptr %second
  %sum = fadd float %x, %y
  ret float %sum
}

!0 = !{i64 0, i64 4, !2, i64 4, i64 4, !3}
!1 = !{i64 0, i64 4, !2, i64 4, i64 4, !4}
!2 = !{!5, !5, i64 0}
!3 = !{!6, !6, i64 0}
!4 = !{!7, !7, i64 0}
!5 = !{!"float", !7, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}

; A call keeps its metadata, but for what described the old result.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

define internal i32 @ranged(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

; CHECK-LABEL: @call_ranged(
; CHECK-NEXT: call { i32, i32 } @ranged(), !annotation !{{[0-9]+$}}
define i32 @call_ranged() {
  %v = alloca i32
  call i32 @ranged(ptr %v), !range !0, !annotation !1
  %r = load i32, ptr %v
  ret i32 %r
}

define internal float @inexact(ptr %out) {
  store i32 1, ptr %out
  ret float 0.0
}

; CHECK-LABEL: @call_inexact(
; CHECK-NEXT: call { float, i32 } @inexact(){{$}}
define i32 @call_inexact() {
  %v = alloca i32
  call float @inexact(ptr %v), !fpmath !2
  %r = load i32, ptr %v
  ret i32 %r
}

!0 = !{i32 0, i32 2}
!1 = !{!"note"}
!2 = !{float 2.5}

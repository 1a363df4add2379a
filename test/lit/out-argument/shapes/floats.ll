; A floating-point output keeps its type.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal half @half(half %x)
define internal void @half(ptr %out, half %x) {
  store half %x, ptr %out
  ; CHECK-NEXT: ret half %x
  ret void
}

; CHECK-LABEL: @call_half(
; CHECK-NEXT: [[R:%.*]] = call half @half(half %x)
; CHECK-NEXT: ret half [[R]]
define half @call_half(half %x) {
  %v = alloca half
  call void @half(ptr %v, half %x)
  %r = load half, ptr %v
  ret half %r
}

; CHECK-LABEL: define internal float @single(float %x)
define internal void @single(ptr %out, float %x) {
  store float %x, ptr %out
  ; CHECK-NEXT: ret float %x
  ret void
}

; CHECK-LABEL: @call_single(
; CHECK-NEXT: [[R:%.*]] = call float @single(float %x)
; CHECK-NEXT: ret float [[R]]
define float @call_single(float %x) {
  %v = alloca float
  call void @single(ptr %v, float %x)
  %r = load float, ptr %v
  ret float %r
}

; CHECK-LABEL: define internal double @double(double %x)
define internal void @double(ptr %out, double %x) {
  store double %x, ptr %out
  ; CHECK-NEXT: ret double %x
  ret void
}

; CHECK-LABEL: @call_double(
; CHECK-NEXT: [[R:%.*]] = call double @double(double %x)
; CHECK-NEXT: ret double [[R]]
define double @call_double(double %x) {
  %v = alloca double
  call void @double(ptr %v, double %x)
  %r = load double, ptr %v
  ret double %r
}

define i32 @main() {
  %got0 = call float @call_single(float 1.5)
  %bad0 = fcmp une float %got0, 1.5
  %got1 = call double @call_double(double -2.25)
  %bad1 = fcmp une double %got1, -2.25
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

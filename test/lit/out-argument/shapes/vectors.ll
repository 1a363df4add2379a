; A vector stays whole unless something accesses its elements.

; RUN: %{check-amdgpu}
; RUN: %if !UnpassableType %{ %{check-nvptx} %}
; RUN: %{check-x86}

; CHECK-LABEL: define internal <4 x float> @four(<4 x float> %x)
define internal void @four(ptr %out, <4 x float> %x) {
  store <4 x float> %x, ptr %out
  ; CHECK-NEXT: ret <4 x float> %x
  ret void
}

; CHECK-LABEL: @call_four(
; CHECK-NEXT: [[R:%.*]] = call <4 x float> @four(<4 x float> %x)
; CHECK-NEXT: ret <4 x float> [[R]]
define <4 x float> @call_four(<4 x float> %x) {
  %v = alloca <4 x float>
  call void @four(ptr %v, <4 x float> %x)
  %r = load <4 x float>, ptr %v
  ret <4 x float> %r
}

; CHECK-LABEL: define internal <3 x i32> @three(<3 x i32> %x)
define internal void @three(ptr %out, <3 x i32> %x) {
  store <3 x i32> %x, ptr %out
  ; CHECK-NEXT: ret <3 x i32> %x
  ret void
}

; CHECK-LABEL: @call_three(
; CHECK-NEXT: [[R:%.*]] = call <3 x i32> @three(<3 x i32> %x)
; CHECK-NEXT: ret <3 x i32> [[R]]
define <3 x i32> @call_three(<3 x i32> %x) {
  %v = alloca <3 x i32>
  call void @three(ptr %v, <3 x i32> %x)
  %r = load <3 x i32>, ptr %v
  ret <3 x i32> %r
}

; CHECK-LABEL: define internal { i32, i32 } @patched()
define internal void @patched(ptr %out) {
  store <2 x i32> <i32 1, i32 2>, ptr %out
  %p = getelementptr i8, ptr %out, i64 4
  store i32 7, ptr %p
  ret void
}

define i64 @call_patched() {
  %v = alloca <2 x i32>
  call void @patched(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

define i32 @main() {
  %got0 = call i64 @call_patched()
  %bad0 = icmp ne i64 %got0, 30064771073
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

; A caller that passes other memory stores the result there, with the alignment
; of the old store.

; REDEFINE: %{options} = no-clone
; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @aligned()
define internal void @aligned(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_aligned(
; CHECK: call i32 @aligned(
; CHECK-NEXT: [[R:%.*]] = call i32 @aligned(
; CHECK-NEXT: store i32 [[R]], ptr %mem, align 4
define i32 @call_aligned(ptr %mem) {
  %v = alloca i32
  call void @aligned(ptr %v)
  call void @aligned(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @packed()
define internal void @packed(ptr %out) {
  store i32 1, ptr %out, align 1
  ret void
}

; CHECK-LABEL: @call_packed(
; CHECK: call i32 @packed(
; CHECK-NEXT: [[R:%.*]] = call i32 @packed(
; CHECK-NEXT: store i32 [[R]], ptr %mem, align 1
define i32 @call_packed(ptr %mem) {
  %v = alloca i32
  call void @packed(ptr %v)
  call void @packed(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

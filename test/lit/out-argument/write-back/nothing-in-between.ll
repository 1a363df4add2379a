; A store may move past whatever cannot see it.

; REDEFINE: %{options} = no-clone
; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

@table = constant i32 3
@other = global i32 0

; CHECK-LABEL: define internal i32 @earlier_read(ptr %q)
define internal void @earlier_read(ptr %out, ptr %q) {
  %a = load i32, ptr %q
  store i32 %a, ptr %out
  ret void
}

; CHECK-LABEL: @call_earlier_read(
; CHECK: call i32 @earlier_read(
; CHECK-NEXT: [[R:%.*]] = call i32 @earlier_read(
; CHECK-NEXT: store i32 [[R]], ptr %mem, align 4
define i32 @call_earlier_read(ptr %mem, ptr %q) {
  %v = alloca i32
  call void @earlier_read(ptr %v, ptr %q)
  call void @earlier_read(ptr %mem, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @constant_read()
define internal void @constant_read(ptr %out) {
  store i32 1, ptr %out
  %a = load i32, ptr @table
  ret void
}

; CHECK-LABEL: @call_constant_read(
; CHECK: call i32 @constant_read(
; CHECK-NEXT: [[R:%.*]] = call i32 @constant_read(
; CHECK-NEXT: store i32 [[R]], ptr %mem, align 4
define i32 @call_constant_read(ptr %mem) {
  %v = alloca i32
  call void @constant_read(ptr %v)
  call void @constant_read(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @no_alias(ptr %q)
define internal void @no_alias(ptr %out, ptr %q) {
  store i32 1, ptr %out
  store i32 2, ptr %q
  ret void
}

; CHECK-LABEL: @call_no_alias(
; CHECK: call i32 @no_alias(
; CHECK-NEXT: [[R:%.*]] = call i32 @no_alias(
; CHECK-NEXT: store i32 [[R]], ptr %mem, align 4
define i32 @call_no_alias(ptr noalias %mem, ptr %q) {
  %v = alloca i32
  call void @no_alias(ptr %v, ptr %q)
  call void @no_alias(ptr %mem, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

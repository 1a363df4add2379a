; A parameter that is only read becomes a value, if that frees a caller's
; variable.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}
; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}
; RUN: %{why-x86}

; CHECK-LABEL: define internal i32 @get(i32 %out.in)
; WHY-DAG: ConvertedInput: {{.*}}`get`
define internal i32 @get(ptr %out) {
  %a = load i32, ptr %out
  ret i32 %a
}

define i32 @call_get() {
  %v = alloca i32
  store i32 4, ptr %v
  call i32 @get(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedInput: parameter 1 of `copy`
; WHY-DAG: ConvertedOutput: parameter 2 of `copy`
; CHECK-LABEL: define internal i32 @copy(i32 %from.in)
define internal void @copy(ptr %from, ptr %to) {
  %a = load i32, ptr %from
  store i32 %a, ptr %to
  ret void
}

define i32 @call_copy() {
  %a = alloca i32
  %b = alloca i32
  store i32 6, ptr %a
  call void @copy(ptr %a, ptr %b)
  %r = load i32, ptr %b
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_copy()
  %bad0 = icmp ne i32 %got0, 6
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

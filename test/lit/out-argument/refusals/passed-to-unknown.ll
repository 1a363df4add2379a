; The pointer may go only to functions whose body is known.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

declare void @declared(ptr captures(none) writeonly)

define weak void @replaceable(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; WHY-DAG: PassedToUnknown: parameter 1 of `to_declaration`
define internal void @to_declaration(ptr %out) {
  call void @declared(ptr %out)
  ret void
}

define i32 @call_to_declaration() {
  %v = alloca i32
  call void @to_declaration(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: PassedToUnknown: parameter 1 of `to_pointer`
define internal void @to_pointer(ptr %out, ptr %f) {
  call void %f(ptr %out)
  ret void
}

define i32 @call_to_pointer(ptr %f) {
  %v = alloca i32
  call void @to_pointer(ptr %v, ptr %f)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: PassedToUnknown: parameter 1 of `to_weak`
define internal void @to_weak(ptr %out) {
  call void @replaceable(ptr %out)
  ret void
}

define i32 @call_to_weak() {
  %v = alloca i32
  call void @to_weak(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

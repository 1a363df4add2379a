; With no-clone, a function that others may call stays as it is.

; REDEFINE: %{options} = no-clone
; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: FixedSignature: parameter 1 of `external`
define void @external(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_external() {
  %v = alloca i32
  call void @external(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: FixedSignature: parameter 1 of `odr`
define linkonce_odr void @odr(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_odr() {
  %v = alloca i32
  call void @odr(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

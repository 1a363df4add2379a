; print<attune> lists the fields of each parameter, or why it is kept.

; RUN: %{opt-x86} -passes='print<attune>' -disable-output 2>&1 | FileCheck %s --check-prefix=STATE
; RUN: %{opt-amdgpu} -passes='print<attune>' -disable-output 2>&1 | FileCheck %s --check-prefix=STATE

; STATE: parameter 1 of @fields: {i16 at 0, in} {float at 4, out}
define internal void @fields(ptr %out) {
  %a = load i16, ptr %out
  %p = getelementptr i8, ptr %out, i64 4
  store float 1.0, ptr %p
  ret void
}

define i64 @call_fields() {
  %v = alloca i64
  call void @fields(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

; STATE: parameter 1 of @kept: kept, VolatileOrAtomic
define internal void @kept(ptr %out) {
  store volatile i32 1, ptr %out
  ret void
}

define i32 @call_kept() {
  %v = alloca i32
  call void @kept(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

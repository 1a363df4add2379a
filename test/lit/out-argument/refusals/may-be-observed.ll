; A store to a caller's memory cannot wait while something else may access it.

; REDEFINE: %{options} = no-clone
; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

@global = global i32 0

; WHY-DAG: MayBeObserved: parameter 1 of `other_parameter`
define internal i32 @other_parameter(ptr %out, ptr %q) {
  store i32 1, ptr %out
  %a = load i32, ptr %q
  ret i32 %a
}

define i32 @call_other_parameter(ptr %mem, ptr %q) {
  %v = alloca i32
  call i32 @other_parameter(ptr %v, ptr %q)
  call i32 @other_parameter(ptr %mem, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MayBeObserved: parameter 1 of `through_global`
define internal void @through_global(ptr %out) {
  store i32 1, ptr %out
  store i32 2, ptr @global
  ret void
}

define i32 @call_through_global(ptr %mem) {
  %v = alloca i32
  call void @through_global(ptr %v)
  call void @through_global(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MayBeObserved: parameter 1 of `through_loaded_pointer`
define internal void @through_loaded_pointer(ptr %out, ptr %q) {
  %p = load ptr, ptr %q
  store i32 1, ptr %out
  store i32 2, ptr %p
  ret void
}

define i32 @call_through_loaded_pointer(ptr %mem, ptr %q) {
  %v = alloca i32
  call void @through_loaded_pointer(ptr %v, ptr %q)
  call void @through_loaded_pointer(ptr %mem, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MayBeObserved: parameter 1 of `fenced`
define internal void @fenced(ptr %out) {
  store i32 1, ptr %out
  fence release
  ret void
}

define i32 @call_fenced(ptr %mem) {
  %v = alloca i32
  call void @fenced(ptr %v)
  call void @fenced(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

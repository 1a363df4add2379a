; A refusal spreads to every parameter that is passed to the refused one.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

define internal void @leaf(ptr %out) {
  store volatile i32 1, ptr %out
  ret void
}

; WHY-DAG: CalleeKeepsPointer: parameter 1 of `parent`
define internal void @parent(ptr %out) {
  call void @leaf(ptr %out)
  ret void
}

define i32 @call_parent() {
  %v = alloca i32
  call void @parent(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: CalleeKeepsPointer: parameter 1 of `grandparent`
define internal void @grandparent(ptr %out) {
  store i32 1, ptr %out
  call void @parent(ptr %out)
  ret void
}

define i32 @call_grandparent() {
  %v = alloca i32
  call void @grandparent(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; An external function that must not be copied keeps its signature.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

declare void @once() noduplicate

; WHY-DAG: FixedSignature: parameter 1 of `unique`
define void @unique(ptr %out) {
  store i32 1, ptr %out
  call void @once() noduplicate
  ret void
}

define i32 @call_unique() {
  %v = alloca i32
  call void @unique(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

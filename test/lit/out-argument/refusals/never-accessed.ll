; There is nothing to return if no byte is written.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: NeverAccessed: parameter 1 of `empty_fill`
define internal void @empty_fill(ptr %out) {
  call void @llvm.memset(ptr %out, i8 0, i64 0, i1 false)
  ret void
}

define i32 @call_empty_fill() {
  %v = alloca i32
  call void @empty_fill(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

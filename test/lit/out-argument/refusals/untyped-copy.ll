; Bytes of unknown type may hold a pointer or some poison, so no integer can
; carry them.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

%union.U = type { i64 }
@union = global %union.U zeroinitializer
@bytes = global [8 x i8] zeroinitializer

; WHY-DAG: UntypedCopy: parameter 1 of `from_pointer`
define internal void @from_pointer(ptr %out, ptr %q) {
  call void @llvm.memcpy(ptr %out, ptr %q, i64 8, i1 false)
  ret void
}

define i64 @call_from_pointer(ptr %q) {
  %v = alloca i64
  call void @from_pointer(ptr %v, ptr %q)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: UntypedCopy: parameter 1 of `from_union`
define internal void @from_union(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr @union, i64 8, i1 false)
  ret void
}

define i64 @call_from_union() {
  %v = alloca i64
  call void @from_union(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: UntypedCopy: parameter 1 of `from_bytes`
define internal void @from_bytes(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr @bytes, i64 8, i1 false)
  ret void
}

define i64 @call_from_bytes() {
  %v = alloca i64
  call void @from_bytes(ptr %v)
  %r = load i64, ptr %v
  ret i64 %r
}

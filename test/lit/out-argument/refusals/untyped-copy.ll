; Bytes of unknown type may hold a pointer or some poison, so no integer can
; carry them. These callers copy them on, and so tell no type either.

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

define void @call_from_pointer(ptr %q, ptr %to) {
  %v = alloca i64
  call void @from_pointer(ptr %v, ptr %q)
  call void @llvm.memcpy(ptr %to, ptr %v, i64 8, i1 false)
  ret void
}

; WHY-DAG: UntypedCopy: parameter 1 of `from_union`
define internal void @from_union(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr @union, i64 8, i1 false)
  ret void
}

define void @call_from_union(ptr %to) {
  %v = alloca i64
  call void @from_union(ptr %v)
  call void @llvm.memcpy(ptr %to, ptr %v, i64 8, i1 false)
  ret void
}

; WHY-DAG: UntypedCopy: parameter 1 of `from_bytes`
define internal void @from_bytes(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr @bytes, i64 8, i1 false)
  ret void
}

define void @call_from_bytes(ptr %to) {
  %v = alloca i64
  call void @from_bytes(ptr %v)
  call void @llvm.memcpy(ptr %to, ptr %v, i64 8, i1 false)
  ret void
}

; A store on another path says nothing about the bytes that are copied.
; WHY-DAG: UntypedCopy: parameter 1 of `or_wide_store`
define internal void @or_wide_store(ptr %out, ptr %q, i1 %c) {
  br i1 %c, label %set, label %copy
set:
  store i64 0, ptr %out
  ret void
copy:
  call void @llvm.memcpy(ptr %out, ptr %q, i64 8, i1 false)
  ret void
}

define void @call_or_wide_store(ptr %q, i1 %c, ptr %to) {
  %v = alloca [2 x i32]
  call void @or_wide_store(ptr %v, ptr %q, i1 %c)
  call void @llvm.memcpy(ptr %to, ptr %v, i64 4, i1 false)
  ret void
}

; WHY-DAG: UntypedCopy: parameter 1 of `or_bit`
define internal void @or_bit(ptr %out, ptr %q, i1 %c) {
  br i1 %c, label %set, label %copy
set:
  store i1 true, ptr %out
  ret void
copy:
  call void @llvm.memcpy(ptr %out, ptr %q, i64 1, i1 false)
  ret void
}

define void @call_or_bit(ptr %q, i1 %c, ptr %to) {
  %v = alloca i8
  call void @or_bit(ptr %v, ptr %q, i1 %c)
  call void @llvm.memcpy(ptr %to, ptr %v, i64 1, i1 false)
  ret void
}

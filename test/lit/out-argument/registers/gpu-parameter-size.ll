; One parameter's fields take at most 32 bytes on AMDGPU, and on either GPU at most
; 16 if it is only read.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}
; RUN: FileCheck %s --check-prefixes=CHECK,AMDGPU < %t.amdgpu.ll
; RUN: FileCheck %s --check-prefixes=CHECK,NVPTX < %t.nvptx.ll

; WHY-DAG: ConvertedOutput: parameter 1 of `writes_32`
define internal void @writes_32(ptr %out) {
  store [8 x i32] zeroinitializer, ptr %out
  ret void
}

define i32 @call_writes_32() {
  %v = alloca [8 x i32]
  call void @writes_32(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; AMDGPU: @writes_36(ptr addrspace(5) %out)
; NVPTX: @writes_36()
define internal void @writes_36(ptr %out) {
  store [9 x i32] zeroinitializer, ptr %out
  ret void
}

define i32 @call_writes_36() {
  %v = alloca [9 x i32]
  call void @writes_36(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: ConvertedInput: parameter 1 of `reads_16`
define internal [4 x i32] @reads_16(ptr %in) {
  %r = load [4 x i32], ptr %in
  ret [4 x i32] %r
}

define [4 x i32] @call_reads_16([4 x i32] %x) {
  %v = alloca [4 x i32]
  store [4 x i32] %x, ptr %v
  %r = call [4 x i32] @reads_16(ptr %v)
  ret [4 x i32] %r
}

; No remark is made about a parameter that is only read and stays a pointer.
; CHECK: @reads_20(ptr addrspace(5) %in)
define internal [5 x i32] @reads_20(ptr %in) {
  %r = load [5 x i32], ptr %in
  ret [5 x i32] %r
}

define [5 x i32] @call_reads_20([5 x i32] %x) {
  %v = alloca [5 x i32]
  store [5 x i32] %x, ptr %v
  %r = call [5 x i32] @reads_20(ptr %v)
  ret [5 x i32] %r
}

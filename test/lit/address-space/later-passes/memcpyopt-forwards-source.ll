; MemCpyOpt hands a callee that only reads the source of a copy in place of the
; copy. One that takes a generic pointer for a private one must still get the copy.

; RUN: %{opt-amdgpu} -passes=attune -o %t.ll
; RUN: opt -passes=memcpyopt -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes=instsimplify,memcpyopt -S | FileCheck %s --check-prefix=UNPINNED
; RUN: %{opt-nvptx} -passes='attune,function(memcpyopt)' | FileCheck %s

declare void @observe(ptr readonly captures(none))

; The address that may leave the object keeps the parameter generic.
; CHECK-LABEL: @reads(ptr noalias
; CHECK: load i32, ptr addrspace(5)
define internal i32 @reads(ptr noalias readonly captures(none) %p, i64 %i) noinline {
  %v = load i32, ptr %p
  %far = getelementptr i32, ptr %p, i64 %i
  call void @observe(ptr %far)
  ret i32 %v
}

define i32 @caller(ptr align 4 %source, i64 %i) {
  %local.stack = alloca [16 x i32], align 4, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %local, ptr align 4 %source, i64 64, i1 false)
  ; CHECK: call i32 @reads(ptr %local.pinned
  ; UNPINNED: call i32 @reads(ptr %source,
  %v = call i32 @reads(ptr %local, i64 %i) memory(argmem: read)
  ret i32 %v
}

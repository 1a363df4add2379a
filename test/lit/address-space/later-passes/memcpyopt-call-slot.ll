; MemCpyOpt lets a callee write straight to where its result is copied next. A
; callee that takes a generic pointer for a private one must still get the alloca.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes=memcpyopt -S %t.ll | FileCheck %s
; LLVM 23 leaves these calls alone even without the pins.
; RUN: %if !llvm-23 %{ \
; RUN:   %{unpin} %t.ll | opt -passes=instsimplify,memcpyopt -S | FileCheck %s --check-prefix=UNPINNED %}

; The null keeps the parameter generic.
; CHECK-LABEL: @optional(ptr captures(address_is_null) %out)
; CHECK: store i32 1, ptr addrspace(5)
define internal void @optional(ptr captures(address_is_null) %out) noinline nounwind willreturn memory(argmem: write) {
  %absent = icmp eq ptr %out, null
  br i1 %absent, label %done, label %write
write:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @by_memcpy(
; CHECK: call void @optional(ptr %local.pinned)
; UNPINNED-LABEL: @by_memcpy(
; UNPINNED: call void @optional(ptr %result)
define void @by_memcpy(ptr noalias writable align 4 dereferenceable(64) %result) {
  %local = alloca [16 x i32], align 4
  call void @optional(ptr null)
  call void @optional(ptr %local)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %result, ptr align 4 %local, i64 64, i1 false)
  ret void
}

; CHECK-LABEL: @by_load_and_store(
; CHECK: call void @optional(ptr %local.pinned)
; UNPINNED-LABEL: @by_load_and_store(
; UNPINNED: call void @optional(ptr %result)
define void @by_load_and_store(ptr noalias writable align 4 dereferenceable(4) %result) {
  %local = alloca i32, align 4
  call void @optional(ptr %local)
  %v = load i32, ptr %local
  store i32 %v, ptr %result
  ret void
}

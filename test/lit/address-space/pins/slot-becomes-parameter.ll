; ArgumentPromotion turns an address in a slot into a generic parameter, and
; MemCpyOpt would then let the callee write straight to the copy's destination.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes='default<O3>,default<O3>' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='default<O3>,default<O3>' -S | FileCheck %s --check-prefix=UNPINNED

; Before a link there is no cast to protect.
; RUN: %{opt-nvptx} -passes='lto-pre-link<O2>' | FileCheck %s --check-prefix=PRE-LINK --implicit-check-not='addrspace(5)'
; PRE-LINK: @caller(

; CHECK: store i32 1, ptr addrspace(5)
define internal void @callee(ptr %box) noinline {
  %p = load ptr, ptr %box
  store i32 1, ptr %p
  ret void
}

; CHECK: call fastcc void @callee(ptr {{.*}}%local.pinned)
; UNPINNED: call fastcc void @callee(ptr {{.*}}%result)
define void @caller(ptr noalias writable align 4 dereferenceable(64) %result) {
  %local = alloca [16 x i32], align 4
  %box = alloca ptr
  store ptr %local, ptr %box
  call void @callee(ptr %box)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %result, ptr align 4 %local, i64 64, i1 false)
  ret void
}

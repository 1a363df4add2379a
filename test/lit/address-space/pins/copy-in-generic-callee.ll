; A callee whose parameter stays generic pins nothing, so its caller answers for
; the copy that inlining brings.

; RUN: %{opt-nvptx} -passes='attune<no-out-args;clone-budget=0>' -o %t.ll
; RUN: opt -passes='default<O3>,default<O3>' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='default<O3>,default<O3>' -S | FileCheck %s --check-prefix=UNPINNED

; CHECK-LABEL: @caller(
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @caller(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)

define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr align 4 %from, i64 256, i1 false)
  ret void
}

define i32 @caller(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %local = alloca [64 x i32], align 4
  call void @copy(ptr %local, ptr %source)
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

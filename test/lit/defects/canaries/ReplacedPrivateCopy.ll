; The variable is private, and its original, on which the cast lands, is not.

; XFAIL: !ReplacedPrivateCopy
; RUN: opt %{nvptx} -passes=instcombine -S %s | FileCheck %s
; CHECK: addrspacecast ptr %source to ptr addrspace(5)

define i32 @function(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %copy = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %source, i64 256, i1 false)
  %private = addrspacecast ptr %copy to ptr addrspace(5)
  %element = getelementptr inbounds i32, ptr addrspace(5) %private, i64 %i
  %word = load i32, ptr addrspace(5) %element
  ret i32 %word
}

; The function does nothing. LLVM 23 aborts instead.

; XFAIL: !DroppedMemmove
; RUN: %if llvm-23 %{ not --crash llc %{nvptx} < %s %} \
; RUN: %else %{ llc %{nvptx} < %s | FileCheck %s --implicit-check-not=st. %}
; CHECK: ret;

define void @move(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n) {
  call void @llvm.memmove.p3.p1.i64(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n, i1 false)
  ret void
}

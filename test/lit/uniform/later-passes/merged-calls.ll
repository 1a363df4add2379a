; Calls on the two arms of a divergent branch must not become one, with a phi of their operands.

; RUN: %{survives}
; RUN: opt %{target} -O2 -S %t.first.ll | FileCheck %s

define internal void @callee(i32 %u) noinline {
  %square = mul i32 %u, %u
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

; CHECK-DAG: call {{.*}} @callee(i32 inreg {{.*}}1)
; CHECK-DAG: call {{.*}} @callee(i32 inreg {{.*}}2)
define void @caller(i1 %d) {
  br i1 %d, label %left, label %right
left:
  call void @callee(i32 1)
  br label %end
right:
  call void @callee(i32 2)
  br label %end
end:
  ret void
}

; Each clone has the alignment of its own callers.

; RUN: %{opt} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [8 x i64] poison, align 8

; CHECK-DAG: load i64, ptr addrspace(3) %p, align 16
; CHECK-DAG: load i64, ptr addrspace(1) %p, align 8
define internal i64 @sum(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

define ptx_kernel void @kernel(ptr %table) {
  %a = call i64 @sum(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  %b = call i64 @sum(ptr %table)
  %both = add i64 %a, %b
  store i64 %both, ptr %table
  ret void
}

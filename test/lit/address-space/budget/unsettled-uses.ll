; A parameter may settle while the budget ends on the long way from it to a use that forbids
; retyping. Wherever the budget ends, it must stay generic.

; RUN: sh %S/Inputs/sweep.sh %opt %{nvptx} < %s | grep ^define | sort -u | FileCheck %s \
; RUN:   --implicit-check-not='addrspace(3) %p' --implicit-check-not='addrspace(4) %p'

; CHECK-DAG: @compared(ptr %p
; CHECK-DAG: @may_be_null(ptr %p
; CHECK-DAG: @out_of_bounds(ptr %p
; CHECK-DAG: @written(ptr %p

@tile = internal addrspace(3) global [9 x i32] poison
@table = addrspace(4) global [9 x i32] zeroinitializer

define ptx_kernel void @kernel(i1 %c, i64 %i, ptr addrspace(1) %out) {
  call void @may_be_null(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 %c, i64 %i, ptr addrspace(1) %out)
  call void @out_of_bounds(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 %c, i64 %i, ptr addrspace(1) %out)
  call void @compared(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 %c, i64 %i, ptr addrspace(1) %out)
  call void @written(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 %c, i64 %i, ptr addrspace(1) %out)
  ret void
}

define internal void @may_be_null(ptr %p, i1 %c, i64 %i, ptr addrspace(1) %out) {
  %first = load volatile i32, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %s1 = select i1 %c, ptr %p, ptr %next
  %s2 = select i1 %c, ptr %s1, ptr %next
  %s3 = select i1 %c, ptr %s2, ptr %next
  %s4 = select i1 %c, ptr %s3, ptr %next
  %s5 = select i1 %c, ptr %s4, ptr %next
  %s6 = select i1 %c, ptr %s5, ptr %next
  %s7 = select i1 %c, ptr %s6, ptr %next
  %s8 = select i1 %c, ptr %s7, ptr %next
  %r = select i1 %c, ptr null, ptr %s8
  store ptr %r, ptr addrspace(1) %out
  ret void
}

define internal void @out_of_bounds(ptr %p, i1 %c, i64 %i, ptr addrspace(1) %out) {
  %first = load volatile i32, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %s1 = select i1 %c, ptr %p, ptr %next
  %s2 = select i1 %c, ptr %s1, ptr %next
  %s3 = select i1 %c, ptr %s2, ptr %next
  %s4 = select i1 %c, ptr %s3, ptr %next
  %s5 = select i1 %c, ptr %s4, ptr %next
  %s6 = select i1 %c, ptr %s5, ptr %next
  %s7 = select i1 %c, ptr %s6, ptr %next
  %s8 = select i1 %c, ptr %s7, ptr %next
  %r = getelementptr i8, ptr %s8, i64 %i
  store ptr %r, ptr addrspace(1) %out
  ret void
}

define internal void @compared(ptr %p, i1 %c, i64 %i, ptr addrspace(1) %out) {
  %first = load volatile i32, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %s1 = select i1 %c, ptr %p, ptr %next
  %s2 = select i1 %c, ptr %s1, ptr %next
  %s3 = select i1 %c, ptr %s2, ptr %next
  %s4 = select i1 %c, ptr %s3, ptr %next
  %s5 = select i1 %c, ptr %s4, ptr %next
  %s6 = select i1 %c, ptr %s5, ptr %next
  %s7 = select i1 %c, ptr %s6, ptr %next
  %s8 = select i1 %c, ptr %s7, ptr %next
  %r = icmp ult ptr %s8, null
  store i1 %r, ptr addrspace(1) %out
  ret void
}

define internal void @written(ptr %p, i1 %c, i64 %i, ptr addrspace(1) %out) {
  %first = load volatile i32, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %s1 = select i1 %c, ptr %p, ptr %next
  %s2 = select i1 %c, ptr %s1, ptr %next
  %s3 = select i1 %c, ptr %s2, ptr %next
  %s4 = select i1 %c, ptr %s3, ptr %next
  %s5 = select i1 %c, ptr %s4, ptr %next
  %s6 = select i1 %c, ptr %s5, ptr %next
  %s7 = select i1 %c, ptr %s6, ptr %next
  %s8 = select i1 %c, ptr %s7, ptr %next
  store i32 0, ptr %s8
  ret void
}

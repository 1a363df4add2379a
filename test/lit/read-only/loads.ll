; A callee's load is invariant if every kernel passes it a buffer that is `noalias` and `readonly`.

; RUN: %opt %{nvptx} -passes=attune -S %s -o %t.ll && FileCheck %s < %t.ll
; RUN: llc %{nvptx} %t.ll -o - | grep -c ld.global.nc | grep -x 1
; RUN: %opt %{nvptx} -passes='attune<no-read-only>' -S %s | not grep invariant.load

; CHECK-LABEL: @only_read(
; CHECK: load i32, {{.*}} !invariant.load
; CHECK-NOT: !invariant.load
define internal i32 @only_read(ptr %p, i32 %i) noinline {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %flag = load atomic i32, ptr %p monotonic, align 4
  %polled = load volatile i32, ptr %p
  ret i32 %x
}

define internal i32 @written_by_another_kernel(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}

define internal i32 @may_alias(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}

define internal i32 @one_load_deeper(ptr %table) noinline {
  %p = load volatile ptr addrspace(1), ptr %table
  %x = load i32, ptr addrspace(1) %p
  ret i32 %x
}

define ptx_kernel void @reads(ptr noalias readonly %in, ptr readonly %plain, i32 %i) {
  call i32 @only_read(ptr %in, i32 %i)
  call i32 @written_by_another_kernel(ptr %in)
  call i32 @may_alias(ptr %plain)
  call i32 @one_load_deeper(ptr %in)
  ret void
}

define ptx_kernel void @writes(ptr noalias %buffer) {
  store i32 1, ptr %buffer
  call i32 @written_by_another_kernel(ptr %buffer)
  ret void
}

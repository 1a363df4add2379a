; A store through the result of a method that returns its object changes the target.

; RUN: %opt %{nvptx} -passes=attune -S %s | FileCheck %s
; CHECK-LABEL: @kernel(
; CHECK: call {{.*}}@scale(
; CHECK-DAG: call i32 @increment()
; CHECK-DAG: call i32 @negate()

define internal i32 @increment() noinline {
  ret i32 1
}

define internal i32 @negate() noinline {
  ret i32 -1
}

define internal ptr @scale(ptr returned %object) noinline {
  store volatile i32 0, ptr addrspace(1) null
  ret ptr %object
}

define ptx_kernel void @kernel(ptr %out, i1 %c) {
  %object = alloca ptr
  store ptr @increment, ptr %object
  %method = select i1 %c, ptr @scale, ptr null
  %same = call ptr %method(ptr %object)
  store ptr @negate, ptr %same
  %f = load ptr, ptr %object
  %x = call i32 %f()
  store i32 %x, ptr %out
  ret void
}

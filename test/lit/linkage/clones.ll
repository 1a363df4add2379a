; Before the inliner, kernels get private clones of what they share with others.

; RUN: %opt %{nvptx} -passes='start<attune>' -S %s | FileCheck %s
; RUN: %opt %{nvptx} -O3 -S %s | FileCheck %s --check-prefix=O3

; Not without an inliner to follow, before a link, on a host or if turned off.
; DEFINE: %{same} = not grep '@exported.attune'
; RUN: %opt %{nvptx} -passes='attune<no-address-space>' -S %s | %{same}
; RUN: %opt %{nvptx} -passes='lto-pre-link<O3>' -S %s | %{same}
; RUN: sed s/ptx_kernel// %s | %opt -mtriple=x86_64-unknown-linux-gnu -passes='start<attune>' -S | %{same}
; RUN: %opt %{nvptx} -attune-options=no-linkage -O3 -S %s | %{same}
; RUN: %opt %{nvptx} -attune-options=no-clone -O3 -S %s | %{same}
; RUN: %opt %{nvptx} -attune-options=clone-budget=1 -O3 -S %s | %{same}

; CHECK-LABEL: define internal i32 @shared(
define internal i32 @shared(i32 %x) noinline {
  %y = mul i32 %x, %x
  ret i32 %y
}

; CHECK-LABEL: define i32 @exported(
; CHECK-NEXT: call i32 @shared(
define i32 @exported(i32 %x, i32 %by) noinline {
  %y = call i32 @shared(i32 %x)
  %z = udiv i32 %y, %by
  ret i32 %z
}

; The original is not needed any more.
; CHECK-LABEL: define internal i32 @template(
define linkonce_odr i32 @template(i32 %x) noinline {
  ret i32 %x
}

; CHECK-LABEL: define weak i32 @replaceable(
define weak i32 @replaceable(i32 %x) {
  ret i32 %x
}

; CHECK-LABEL: define ptx_kernel void @kernel(
; CHECK-NEXT: call i32 @exported.attune(
; CHECK-NEXT: call i32 @template(
; CHECK-NEXT: call i32 @replaceable(
define ptx_kernel void @kernel(ptr %out, i32 %x) {
  %a = call i32 @exported(i32 %x, i32 8)
  %b = call i32 @template(i32 %a)
  %c = call i32 @replaceable(i32 %b)
  store i32 %c, ptr %out
  ret void
}

; CHECK-LABEL: define internal i32 @shared.attune(
; CHECK-LABEL: define internal i32 @exported.attune(
; CHECK-NEXT: call i32 @shared.attune(

; IPSCCP finds the divisor.
; O3-LABEL: define internal {{.*}} @exported.attune(
; O3: lshr

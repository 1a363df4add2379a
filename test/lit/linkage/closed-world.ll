; `closed-world` keeps only what the host, a link or a later pass may name.

; RUN: %opt %{nvptx} -passes='attune<closed-world>' -S %s | FileCheck %s --implicit-check-not=unused
; RUN: %opt %{nvptx} -attune-options=closed-world -O3 -S %s \
; RUN:   | FileCheck %s --implicit-check-not=unused --implicit-check-not=.attune

; It is off by default, before a link and on a host.
; RUN: %opt %{nvptx} -O3 -S %s | grep @unused
; RUN: %opt %{nvptx} -attune-options=closed-world -passes='lto-pre-link<O3>' -S %s | grep @unused
; RUN: %opt %{nvptx} -attune-options=closed-world -passes='thinlto<O3>' -S %s | grep @unused
; RUN: sed s/ptx_kernel// %s \
; RUN:   | %opt -mtriple=x86_64-unknown-linux-gnu -passes='attune<closed-world>' -S | grep @unused

; CHECK: @for_the_host = {{(local_unnamed_addr )?}}addrspace(1) global ptr @in_table
@for_the_host = addrspace(1) global ptr @in_table
@llvm.used = appending global [1 x ptr] [ptr @listed], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x ptr] [ptr @listed_for_compiler], section "llvm.metadata"

define void @unused() {
  ret void
}

; CHECK: define internal void @in_table(
define void @in_table() {
  ret void
}

; CHECK: define void @listed(
define void @listed() {
  ret void
}

; CHECK: define void @listed_for_compiler(
define void @listed_for_compiler() {
  ret void
}

; CHECK: define weak void @replaceable(
define weak void @replaceable() {
  ret void
}

; CHECK: define void @__kmpc_flush(
define void @__kmpc_flush(ptr %location) {
  ret void
}

; CHECK: define void @__asan_report_store4(
define void @__asan_report_store4(i64 %address) {
  ret void
}

; CHECK: define internal {{.*}}void @called(
define void @called(ptr %out) noinline {
  store volatile i32 1, ptr %out
  ret void
}

; CHECK: define ptx_kernel void @kernel(
define ptx_kernel void @kernel(ptr %out) {
  call void @called(ptr %out)
  ret void
}

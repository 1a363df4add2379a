; No thread copies a kernel's parameter that callees only read.

; RUN: %{check}
; RUN: FileCheck %s --check-prefix=PTX < %t.s
; RUN: llc -mtriple=nvptx64-nvidia-cuda -mcpu=sm_60 %t.ll -o - | not grep cvta.param
; RUN: %{why}

%Table = type [64 x i32]

define linkonce_odr i32 @by_reference(ptr %table, i32 %i) noinline {
  %at = getelementptr inbounds i32, ptr %table, i32 %i
  %x = load i32, ptr %at
  ret i32 %x
}

define linkonce_odr i32 @by_value(ptr byval(%Table) align 4 %table, i32 %i) noinline {
  %x = call i32 @by_reference(ptr %table, i32 %i)
  ret i32 %x
}

; WHY-DAG: SharedByThreads: parameter 1 of `reads`
; CHECK: @reads(ptr readonly byval({{.*}}) align 4 captures(none) %table
; PTX-LABEL: .entry reads(
; PTX-NOT: __local_depot
; PTX: cvta.param
define ptx_kernel void @reads(ptr byval(%Table) align 4 %table, ptr %out, i32 %i) {
  %x = call i32 @by_reference(ptr %table, i32 %i)
  %y = call i32 @by_value(ptr byval(%Table) align 4 %table, i32 %x)
  store i32 %y, ptr %out
  ret void
}

define weak i32 @replaceable(ptr %table) {
  %x = load i32, ptr %table
  ret i32 %x
}

; WHY-DAG: CopyMayBeWritten: parameter 1 of `may_write`
; CHECK: @may_write(ptr byval({{.*}}) align 4 %table
; PTX-LABEL: .entry may_write(
; PTX: __local_depot
define ptx_kernel void @may_write(ptr byval(%Table) align 4 %table, ptr %out) {
  %x = call i32 @replaceable(ptr %table)
  store i32 %x, ptr %out
  ret void
}

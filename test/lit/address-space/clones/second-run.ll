; At link time Attune meets its own output, and then has nothing to add.

; RUN: %{opt-amdgpu} -passes=attune -o %t.once
; RUN: %{opt-amdgpu} -passes=attune,attune | diff %t.once -
; RUN: FileCheck %s < %t.once
; RUN: %{opt-nvptx} -passes=attune -o %t.once
; RUN: %{opt-nvptx} -passes=attune,attune | diff %t.once -
; RUN: FileCheck %s < %t.once

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK-DAG: define internal void @exported.attune
; CHECK-DAG: define internal void @reads_field.attune
define void @exported(ptr %p) {
  %closure.stack = alloca ptr, addrspace(5)
  %closure = addrspacecast ptr addrspace(5) %closure.stack to ptr
  store ptr %p, ptr %closure
  call void @reads_field(ptr %closure)
  ret void
}

define linkonce_odr void @reads_field(ptr %closure) {
  %p = load ptr, ptr %closure
  store i32 0, ptr %p
  ret void
}

define void @caller(i1 %c) {
  call void @exported(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @exported(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  %either = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  call void @exported(ptr %either)
  store i32 0, ptr %either
  ret void
}

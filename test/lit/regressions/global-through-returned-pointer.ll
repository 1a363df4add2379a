; The clone planner once crashed where a variable's address went into a function,
; came back as its result, and had a pointer loaded through it.
; RUN: %opt %{amdgpu} -passes=attune -S %s | FileCheck %s

@slot = internal addrspace(3) global ptr undef, align 8

; CHECK-LABEL: define linkonce_odr i8 @reader(
; CHECK: load ptr, ptr addrspace(3)
define linkonce_odr i8 @reader() {
  %p = call ptr @same(ptr addrspacecast (ptr addrspace(3) @slot to ptr))
  %q = load ptr, ptr %p
  %v = load i8, ptr %q
  ret i8 %v
}

define ptr @same(ptr %p) {
  ret ptr %p
}

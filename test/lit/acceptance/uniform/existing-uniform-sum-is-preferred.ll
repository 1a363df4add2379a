; RUN: %check-case %s %opt -passes=attune

; Both d + u2 and u1 + u2 exist when (d + u1) + u2 is needed. The result is built from the
; uniform sum.
; EXPECT: optimized

; CHECK: [[UNIFORM:%[^ ]+]] = add i32 {{%u1, %u2|%u2, %u1}}
; CHECK: = add i32 {{(%d, )?}}[[UNIFORM]]

target triple = "amdgcn-amd-amdhsa"

declare i32 @lane_value()

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %u1, i32 %u2) {
  %d = call i32 @lane_value()
  %mixed = add i32 %d, %u2
  store volatile i32 %mixed, ptr addrspace(1) %out
  %shared = add i32 %u1, %u2
  store volatile i32 %shared, ptr addrspace(1) %out
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  store volatile i32 %r, ptr addrspace(1) %out
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A team handle holds a shared and a global arena, and a helper picks one by its operand. Every call
; passes a literal, so each store has one space.
; EXPECT: optimized

; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 702, ptr addrspace(1)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@dynamic = external addrspace(3) global [0 x i8], align 16

define internal ptr @arena(ptr %team, i32 %level) noinline {
  %at = getelementptr inbounds ptr, ptr %team, i32 %level
  %p = load ptr, ptr %at
  ret ptr %p
}

define ptx_kernel void @kernel(ptr %spill) {
  %team = alloca [2 x ptr]
  store ptr addrspacecast (ptr addrspace(3) @dynamic to ptr), ptr %team
  %second = getelementptr inbounds i8, ptr %team, i64 8
  store ptr %spill, ptr %second
  %fast = call ptr @arena(ptr %team, i32 0)
  store i32 701, ptr %fast
  %slow = call ptr @arena(ptr %team, i32 1)
  store i32 702, ptr %slow
  ret void
}

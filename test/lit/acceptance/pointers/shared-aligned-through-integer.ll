; RUN: %check-case %s %opt -passes=attune

; Dynamic shared memory is rounded up to 128 bytes the usual C way, through uintptr_t.
; The integer comes from one shared pointer alone, so the store uses addrspace(3).
; EXPECT: optimized

; CHECK: store i32 701, ptr addrspace(3)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@dynamic = external addrspace(3) global [0 x i8], align 16

define ptx_kernel void @kernel(i64 %i) {
  %address = ptrtoint ptr addrspacecast (ptr addrspace(3) @dynamic to ptr) to i64
  %bumped = add i64 %address, 127
  %rounded = and i64 %bumped, -128
  %tile = inttoptr i64 %rounded to ptr
  %at = getelementptr inbounds i32, ptr %tile, i64 %i
  store i32 701, ptr %at
  ret void
}

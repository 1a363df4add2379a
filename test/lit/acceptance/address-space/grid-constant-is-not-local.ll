; RUN: %check-case %s %opt -passes=attune

; A grid-constant parameter is read in place, not from a stack copy. The load is never local
; or global.
; EXPECT: kept

; CHECK-NOT: load i32, ptr addrspace({{[15]}})

target triple = "nvptx64-nvidia-cuda"

define internal i32 @callee(ptr %p, i64 %i) noinline {
  %q = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %q
  ret i32 %v
}

define ptx_kernel void @kernel(ptr byval([8 x i32]) align 4 "nvvm.grid_constant" %s, i64 %i, ptr addrspace(1) %out) {
  %v = call i32 @callee(ptr %s, i64 %i)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

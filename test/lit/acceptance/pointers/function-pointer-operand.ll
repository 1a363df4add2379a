; RUN: %check-case %s %opt -passes=attune

; An internal helper is given a function and a shared array, as with a C callback or function_ref.
; The two callbacks' addresses go nowhere else, so their stores use addrspace(3).
; EXPECT: optimized

; CHECK-DAG: store i32 701, ptr addrspace(3)
; CHECK-DAG: store i32 702, ptr addrspace(3)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [64 x i32] undef

define internal void @first(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define internal void @second(ptr %p) noinline {
  store i32 702, ptr %p
  ret void
}

define internal void @apply(ptr %f, ptr %p) noinline {
  call void %f(ptr %p)
  ret void
}

define ptx_kernel void @kernel(i64 %i) {
  %p = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  call void @apply(ptr @first, ptr %p)
  %q = getelementptr inbounds i8, ptr %p, i64 4
  call void @apply(ptr @second, ptr %q)
  ret void
}

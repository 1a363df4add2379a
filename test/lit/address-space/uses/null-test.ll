; On NVPTX, the null test of a shared, constant or private pointer that is never
; null is folded, and so does not keep its parameter generic.

; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

declare void @use(i1, i1)

; CHECK-LABEL: @never_null(ptr addrspace(3) %p, ptr addrspace(5) %q)
; CHECK-NEXT: @use(i1 false, i1 true)
define internal void @never_null(ptr %p, ptr %q) {
  %absent = icmp eq ptr %p, null
  %present = icmp ne ptr %q, null
  call void @use(i1 %absent, i1 %present)
  store i32 1, ptr %p
  store i32 2, ptr %q
  ret void
}

; CHECK-LABEL: @may_be_null(ptr %p, ptr %far)
; CHECK: @use(i1 %absent, i1 %wraps)
define internal void @may_be_null(ptr %p, ptr %far) {
  %absent = icmp eq ptr %p, null
  %wraps = icmp eq ptr %far, null
  call void @use(i1 %absent, i1 %wraps)
  ret void
}

; Any other comparison with null keeps its pointer generic.
; CHECK-LABEL: @other_forms(ptr %p, ptr %q)
; CHECK: @use(i1 %above, i1 %equal)
define internal void @other_forms(ptr %p, ptr %q) {
  %above = icmp sgt ptr %p, null
  %both = select i1 %above, ptr %q, ptr null
  %equal = icmp eq ptr %q, %both
  call void @use(i1 %above, i1 %equal)
  store i32 3, ptr %p
  store i32 4, ptr %q
  ret void
}

define ptx_kernel void @kernel(ptr %host, i64 %i, i1 %c) {
  %local = alloca i32
  %shared = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  %optional = select i1 %c, ptr %shared, ptr null
  %far = getelementptr i32, ptr %shared, i64 %i
  call void @never_null(ptr %shared, ptr %local)
  call void @may_be_null(ptr %optional, ptr %far)
  call void @other_forms(ptr %shared, ptr %shared)

  ; The host may pass null.
  ; CHECK: @use(i1 %absent, i1 %absent)
  %absent = icmp eq ptr %host, null
  call void @use(i1 %absent, i1 %absent)
  ret void
}

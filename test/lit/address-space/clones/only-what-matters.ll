; Callers are told apart only by pointers that an access depends on, and only if
; that access can then be narrowed.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: not grep '\.attune' %t.amdgpu.ll %t.nvptx.ll

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare void @observe(ptr)

; CHECK: @passes_on(ptr addrspace(3) %accessed, ptr %observed)
define internal void @passes_on(ptr %accessed, ptr %observed) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %accessed
  call void @observe(ptr %observed)
  ret void
}

define internal void @merges(ptr %p, ptr %unknown, i1 %c) {
  %merged = select i1 %c, ptr %p, ptr %unknown
  ; CHECK: store i32 2, ptr %merged,
  store i32 2, ptr %merged
  ret void
}

define void @caller(ptr %unknown, i1 %c) {
  call void @passes_on(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @passes_on(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  call void @merges(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %unknown, i1 %c)
  call void @merges(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %unknown, i1 %c)
  ret void
}

; An address outside its object may not survive a cast. Accesses use twins of
; the whole computation; an observer keeps the generic one, from a parameter
; that is not retyped.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

declare void @observe(ptr)

; CHECK: @observed(ptr %p, i64 %out, i64 %back)
define internal void @observed(ptr %p, i64 %out, i64 %back) {
  ; CHECK: %far = getelementptr i8, ptr %p, i64 %out
  %far = getelementptr i8, ptr %p, i64 %out
  ; CHECK: @observe(ptr %far)
  call void @observe(ptr %far)
  %near = getelementptr i8, ptr %far, i64 %back
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %near
  ret void
}

; CHECK: @only_accessed(ptr addrspace(3) %far, i64 %back)
define internal void @only_accessed(ptr %far, i64 %back) {
  %near = getelementptr i8, ptr %far, i64 %back
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %near
  ret void
}

define void @caller(i64 %out, i64 %back) {
  call void @observed(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %out, i64 %back)
  ; CHECK: %far.shared = getelementptr i8, ptr addrspace(3) @tile, i64 %out
  ; CHECK: @only_accessed(ptr addrspace(3) %far.shared,
  %far = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %out
  call void @only_accessed(ptr %far, i64 %back)
  ret void
}

; Pointers come back through an sret slot, whose own space is known too.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: @make_span(ptr addrspace(5) sret({ ptr, i64 }) %span, ptr addrspace(3) %data)
define internal void @make_span(ptr sret({ ptr, i64 }) %span, ptr %data) {
  store ptr %data, ptr %span
  ret void
}

declare void @unknown_span(ptr sret({ ptr, i64 }))

define void @caller() {
  %known.stack = alloca { ptr, i64 }, addrspace(5)
  %known = addrspacecast ptr addrspace(5) %known.stack to ptr
  %unknown.stack = alloca { ptr, i64 }, addrspace(5)
  %unknown = addrspacecast ptr addrspace(5) %unknown.stack to ptr
  call void @make_span(ptr sret({ ptr, i64 }) %known, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @unknown_span(ptr sret({ ptr, i64 }) %unknown)
  %p = load ptr, ptr %known
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %q = load ptr, ptr %unknown
  ; CHECK: store i32 2, ptr %q,
  store i32 2, ptr %q
  ret void
}

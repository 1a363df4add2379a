; A store through an address that may be either of two objects writes both, also
; if the address comes back from a call.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define internal ptr @choose(i1 %c, ptr %a, ptr %b) {
  %either = select i1 %c, ptr %a, ptr %b
  ret ptr %either
}

define void @caller(i1 %c) {
  %a.stack = alloca ptr, addrspace(5)
  %a = addrspacecast ptr addrspace(5) %a.stack to ptr
  %b.stack = alloca ptr, addrspace(5)
  %b = addrspacecast ptr addrspace(5) %b.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %a
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %b
  %either = call ptr @choose(i1 %c, ptr %a, ptr %b)
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %either
  %p = load ptr, ptr %a
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  %q = load ptr, ptr %b
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %q
  ret void
}

; Only the address is rewritten. An access keeps its alignment, ordering and
; metadata, and a pointer that is stored, converted or passed out stays generic.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

declare void @observe(ptr, i64)

define ptr @f(ptr addrspace(3) %s) {
  %p = addrspacecast ptr addrspace(3) %s to ptr
  ; CHECK: %v = load i64, ptr addrspace(3) %s, align 16, !nontemporal
  %v = load i64, ptr %p, align 16, !nontemporal !{i32 1}
  ; CHECK: store atomic i64 %v, ptr addrspace(3) %s release, align 8
  store atomic i64 %v, ptr %p release, align 8
  ; CHECK: store ptr %p, ptr addrspace(3) %s,
  store ptr %p, ptr %p
  ; CHECK: ptrtoint ptr %p to i64
  %bits = ptrtoint ptr %p to i64
  ; CHECK: @observe(ptr %p, i64 %bits)
  call void @observe(ptr %p, i64 %bits)
  ; CHECK: ret ptr %p
  ret ptr %p
}

; NVPTX has no atomic update of local memory. Only an optimizing llc makes a plain
; one of it, so it stays generic.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: llc %{nvptx} -O0 %t.nvptx.ll -o %t.s

define i32 @f() {
  %local.stack = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  ; CHECK: store i32 0, ptr addrspace(5)
  store i32 0, ptr %local
  ; AMDGPU: atomicrmw add ptr addrspace(5)
  ; NVPTX: atomicrmw add ptr %local,
  %v = atomicrmw add ptr %local, i32 1 monotonic
  ret i32 %v
}

; %row must stay generic, as it is compared with an address that is out of bounds. To narrow the
; store would then take a cast to the private space.

; RUN: %{attune} | FileCheck %s --implicit-check-not=launder --implicit-check-not='to ptr{{$}}'

; CHECK-LABEL: @clear(ptr addrspace(4) %row, ptr addrspace(3) %tile, i1 %which, i64 %at)
; CHECK: store volatile i1 %same, ptr addrspace(4) %row
; CHECK: store volatile i32 0, ptr addrspace(3) %tile
define internal spir_func void @clear(ptr addrspace(4) %row, ptr addrspace(4) %tile, i1 %which, i64 %at) {
  %none = select i1 %which, ptr addrspace(4) null, ptr addrspace(4) poison
  %far = getelementptr i8, ptr addrspace(4) %none, i64 %at
  %same = icmp eq ptr addrspace(4) %row, %far
  store volatile i1 %same, ptr addrspace(4) %row
  store volatile i32 0, ptr addrspace(4) %tile
  ret void
}

define spir_kernel void @kernel(ptr addrspace(3) %shared, i1 %which, i64 %at) {
  %private = alloca i8
  %row = addrspacecast ptr %private to ptr addrspace(4)
  %tile = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  call spir_func void @clear(ptr addrspace(4) %row, ptr addrspace(4) %tile, i1 %which, i64 %at)
  ret void
}

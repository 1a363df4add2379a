; A pointer that is loaded from memory is cast to the shared space, but never to the private one.

; RUN: %opt %{spirv} -S -passes="attune<no-out-args>" -pass-remarks-missed=attune %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=launder --implicit-check-not='to ptr{{$}}'
; RUN: %{validates}

; CHECK: remark: {{.*}} the pointer to private memory comes through {{.*}} no safe cast

%view = type { ptr addrspace(4), ptr addrspace(4) }

; CHECK-LABEL: @move(ptr %view)
; CHECK: load i32, ptr addrspace(4) %from
; CHECK: store i32 %word, ptr addrspace(3)
define internal spir_func void @move(ptr addrspace(4) %view) {
  %from = load ptr addrspace(4), ptr addrspace(4) %view
  %second = getelementptr inbounds %view, ptr addrspace(4) %view, i64 0, i32 1
  %to = load ptr addrspace(4), ptr addrspace(4) %second
  %word = load i32, ptr addrspace(4) %from
  store i32 %word, ptr addrspace(4) %to
  ret void
}

define spir_kernel void @kernel(ptr addrspace(3) %shared, i32 %n) {
  %view = alloca %view
  %cell = alloca i32
  store i32 %n, ptr %cell
  %from = addrspacecast ptr %cell to ptr addrspace(4)
  %to = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  %first = getelementptr inbounds %view, ptr %view, i64 0, i32 0
  store ptr addrspace(4) %from, ptr %first
  %second = getelementptr inbounds %view, ptr %view, i64 0, i32 1
  store ptr addrspace(4) %to, ptr %second
  %generic = addrspacecast ptr %view to ptr addrspace(4)
  call spir_func void @move(ptr addrspace(4) %generic)
  ret void
}

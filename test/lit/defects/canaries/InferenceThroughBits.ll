; A cast reaches a ptrmask.

; RUN: not --crash llc %{nvptx} %s -o %t.ptx

define void @masks(ptr addrspace(1) %global, ptr %to, i64 %size) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %aligned, i64 %size, i1 true)
  ret void
}

; `LoadedFromGlobal` names the write that may have put a shared or private address in global
; memory, and none of the harmless writes around it.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks-missed=attune -disable-output 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=launch
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;shuffle-seed=7>' -pass-remarks-missed=attune \
; RUN:   -disable-output 2>&1 | FileCheck %s --implicit-check-not=launch

@tile = internal addrspace(3) global [64 x i32] poison
@slot = internal addrspace(3) global ptr poison

define internal void @publish(ptr %to) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %to
  ret void
}

define internal void @keep_in_shared(ptr %to) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %to
  ret void
}

; CHECK: by the load in `earlier`, and the launch may have {{.*}}, through the store in `publish`{{$}}
define amdgpu_kernel void @earlier(ptr %table, ptr %other) {
  call void @keep_in_shared(ptr addrspacecast (ptr addrspace(3) @slot to ptr))
  call void @publish(ptr %other)
  call void @keep_in_shared(ptr addrspacecast (ptr addrspace(3) @slot to ptr))
  store i32 0, ptr %other
  %p = load ptr, ptr %table
  store i32 0, ptr %p
  ret void
}

; After a barrier, another lane may have made a write that comes later in the code.
; CHECK: by the load in `later`, and the launch may have {{.*}}, through the atomicrmw in `later`{{$}}
define amdgpu_kernel void @later(ptr %table, ptr %other) {
  call void @llvm.amdgcn.s.barrier()
  %p = load ptr, ptr %table
  store i32 0, ptr %p
  atomicrmw xchg ptr %other, ptr addrspacecast (ptr addrspace(3) @tile to ptr) monotonic
  ret void
}

; CHECK: by the load in `exported`, and the launch may have {{.*}}, through an unknown caller of `exported`{{$}}
define void @exported(ptr addrspace(1) %table) {
  %p = load ptr, ptr addrspace(1) %table
  store i32 0, ptr %p
  ret void
}

; Nobody writes a kernel's grid_constant or readonly byval parameter, so it holds
; the host's pointers whoever gets its address. A copy of it may still change.

; RUN: %{check-nvptx}
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF

; OFF-NOT: addrspace(1)

@tile = internal addrspace(3) global [64 x i32] poison

declare void @escape(ptr)

define ptx_kernel void @grid_constant(ptr byval({ ptr }) "nvvm.grid_constant" %box) {
  call void @escape(ptr %box)
  %p = load ptr, ptr %box
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @read_only(ptr readonly byval({ ptr }) %box) {
  call void @escape(ptr %box)
  %p = load ptr, ptr %box
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %p
  ret void
}

define ptx_kernel void @copy_changes(ptr byval({ ptr }) "nvvm.grid_constant" %box, i1 %c) {
  %copy = alloca ptr
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %box, i64 8, i1 false)
  br i1 %c, label %overwrite, label %use
overwrite:
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %copy
  br label %use
use:
  %p = load ptr, ptr %copy
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

; What the parameter points to is not read-only.
define ptx_kernel void @pointee_changes(ptr byval({ ptr }) "nvvm.grid_constant" %box) {
  call void @escape(ptr %box)
  %table = load ptr, ptr %box
  %p = load ptr, ptr %table
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

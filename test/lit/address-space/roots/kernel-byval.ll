; The host puts global pointers in a kernel's byval parameter, which hold until
; the kernel overwrites them. The parameter itself is in no space of ours.

; RUN: %{check-nvptx}
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-host-pointers-global>' | FileCheck %s --check-prefix=OFF

@tile = internal addrspace(3) global [64 x i32] poison

declare void @escape(ptr)

define ptx_kernel void @overwrites_one(ptr byval({ ptr, ptr }) %pair, i1 %c) {
  %second = getelementptr inbounds i8, ptr %pair, i64 8
  br i1 %c, label %overwrite, label %use
overwrite:
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %second
  br label %use
use:
  ; CHECK: %p = load ptr, ptr %pair,
  %p = load ptr, ptr %pair
  ; CHECK: store i32 1, ptr addrspace(1)
  ; OFF: store i32 1, ptr %p,
  store i32 1, ptr %p
  %q = load ptr, ptr %second
  ; CHECK: store i32 2, ptr %q,
  ; OFF: store i32 2, ptr %q,
  store i32 2, ptr %q
  ret void
}

define ptx_kernel void @escapes(ptr byval(ptr) %box) {
  call void @escape(ptr %box)
  %p = load ptr, ptr %box
  ; CHECK: store i32 3, ptr %p,
  ; OFF: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

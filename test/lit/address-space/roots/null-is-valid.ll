; Where any function may access address zero, null is a global pointer, and no
; longer fits every space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: sed 's/) null_pointer_is_valid/)/' %s | %opt %{amdgpu} -passes=attune -S | FileCheck %s --check-prefix=INVALID

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; The null comes from a function without the attribute.
define internal ptr @shared_or_null(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  ret ptr %p
}

define void @f(i1 %c) null_pointer_is_valid {
  %p = call ptr @shared_or_null(i1 %c)
  ; CHECK: store i32 1, ptr %p,
  ; INVALID: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %q = select i1 %c, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr null
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %q
  ret void
}

; Zeroed memory holds null too.
define void @zeroed(i1 %c) null_pointer_is_valid {
  %slot.stack = alloca ptr, addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  call void @llvm.memset.p0.i64(ptr %slot, i8 0, i64 8, i1 false)
  br i1 %c, label %overwrite, label %use
overwrite:
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  br label %use
use:
  %p = load ptr, ptr %slot
  ; CHECK: store i32 3, ptr %p,
  ; INVALID: store i32 3, ptr addrspace(3)
  store i32 3, ptr %p
  ret void
}

; Global memory holds only global pointers until the launch may store a shared or
; private address there, in any form.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-nvptx} -passes='attune<no-host-pointers-global>' | not grep 'store i32 [0-9]*, ptr addrspace(1) %%p'

@tile = internal addrspace(3) global [64 x i32] poison

declare i32 @vprintf(ptr, ptr)
declare void @unknown()
declare void @fill(ptr) memory(argmem: write) nosync

define internal i64 @first_word(ptr %view) noinline {
  %word = load i64, ptr %view
  ret i64 %word
}

; CHECK-LABEL: @data(
; CHECK: store i32 1, ptr addrspace(1)
define amdgpu_kernel void @data(ptr %slot, ptr %out) {
  store i8 1, ptr %out
  %old = atomicrmw add ptr %out, i64 1 seq_cst
  %p = load ptr, ptr %slot
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @global_pointer(
; CHECK: store i32 2, ptr addrspace(1)
define amdgpu_kernel void @global_pointer(ptr %slot, ptr %out) {
  store ptr %out, ptr %slot
  %p = load ptr, ptr %slot
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @prints(
; CHECK: store i32 3, ptr addrspace(1)
define amdgpu_kernel void @prints(ptr %slot, ptr %out) {
  %view.stack = alloca { ptr, i64 }, addrspace(5)
  %view = addrspacecast ptr addrspace(5) %view.stack to ptr
  %size = getelementptr inbounds i8, ptr %view, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %view
  store i64 64, ptr %size
  call i32 @vprintf(ptr %out, ptr %view)
  %p = load ptr, ptr %slot
  store i32 3, ptr %p
  ret void
}

; CHECK-LABEL: @other_field(
; CHECK: store i32 4, ptr addrspace(1)
define amdgpu_kernel void @other_field(ptr %slot, ptr %out) {
  %view.stack = alloca { ptr, i64 }, addrspace(5)
  %view = addrspacecast ptr addrspace(5) %view.stack to ptr
  %size = getelementptr inbounds i8, ptr %view, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %view
  store i64 64, ptr %size
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %size, i64 8, i1 false)
  %p = load ptr, ptr %slot
  store i32 4, ptr %p
  ret void
}

; CHECK-LABEL: @computes(
; CHECK: store i32 5, ptr addrspace(1)
define amdgpu_kernel void @computes(ptr %slot, ptr %out) {
  %x = call i32 asm "", "=r,0"(i32 1)
  store i32 %x, ptr %out
  %p = load ptr, ptr %slot
  store i32 5, ptr %p
  ret void
}

; CHECK-LABEL: @pointer(
; CHECK: store i32 6, ptr %p,
define amdgpu_kernel void @pointer(ptr %slot, ptr %out) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %out
  %p = load ptr, ptr %slot
  store i32 6, ptr %p
  ret void
}

; CHECK-LABEL: @integer(
; CHECK: store i32 7, ptr %p,
define amdgpu_kernel void @integer(ptr %slot, ptr %out) {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %high = lshr i64 %bits, 32
  %old = atomicrmw or ptr %out, i64 %high monotonic
  %p = load ptr, ptr %slot
  store i32 7, ptr %p
  ret void
}

; CHECK-LABEL: @bytes(
; CHECK: store i32 8, ptr %p,
define amdgpu_kernel void @bytes(ptr %slot, ptr %out) {
  %view.stack = alloca { ptr, i64 }, addrspace(5)
  %view = addrspacecast ptr addrspace(5) %view.stack to ptr
  %size = getelementptr inbounds i8, ptr %view, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %view
  store i64 64, ptr %size
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %view, i64 8, i1 false)
  %p = load ptr, ptr %slot
  store i32 8, ptr %p
  ret void
}

; CHECK-LABEL: @through_call(
; CHECK: store i32 9, ptr %p,
define amdgpu_kernel void @through_call(ptr %slot, ptr %out) {
  %view.stack = alloca { ptr, i64 }, addrspace(5)
  %view = addrspacecast ptr addrspace(5) %view.stack to ptr
  %size = getelementptr inbounds i8, ptr %view, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %view
  store i64 64, ptr %size
  %word = call i64 @first_word(ptr %view)
  store i64 %word, ptr %out
  %p = load ptr, ptr %slot
  store i32 9, ptr %p
  ret void
}

; CHECK-LABEL: @unknown_code(
; CHECK: store i32 10, ptr %p,
define amdgpu_kernel void @unknown_code(ptr %slot, ptr %out) {
  call void @unknown()
  %p = load ptr, ptr %slot
  store i32 10, ptr %p
  ret void
}

; CHECK-LABEL: @filled_by_unknown_code(
; CHECK: store i32 11, ptr %p,
define amdgpu_kernel void @filled_by_unknown_code(ptr %slot, ptr %out) {
  %view.stack = alloca { ptr, i64 }, addrspace(5)
  %view = addrspacecast ptr addrspace(5) %view.stack to ptr
  %size = getelementptr inbounds i8, ptr %view, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %view
  store i64 64, ptr %size
  call void @fill(ptr %size)
  %word = load i64, ptr %size
  store i64 %word, ptr %out
  %p = load ptr, ptr %slot
  store i32 11, ptr %p
  ret void
}

; CHECK-LABEL: @copied_onward(
; CHECK: store i32 12, ptr %p,
define amdgpu_kernel void @copied_onward(ptr noalias %first, ptr %slot) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %first
  %word = load i64, ptr %first
  store i64 %word, ptr %slot
  %p = load ptr, ptr %slot
  store i32 12, ptr %p
  ret void
}

; CHECK-LABEL: @kept_by_assembly(
; CHECK: store i32 13, ptr %p,
define amdgpu_kernel void @kept_by_assembly(ptr %slot) {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i32
  call void asm sideeffect "", "r"(i32 %bits)
  %x = call i32 asm sideeffect "", "=r,0"(i32 1)
  store i32 %x, ptr %slot
  %p = load ptr, ptr %slot
  store i32 13, ptr %p
  ret void
}

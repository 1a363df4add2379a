; Arithmetic keeps an address in its space if its other terms are offsets or tags.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-host-pointers-global>' | FileCheck %s --check-prefix=OFF

; OFF-LABEL: @handle(
; OFF: store i32 1, ptr %p,
; OFF: store i32 2, ptr %p,

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK-LABEL: @handle(
; CHECK: store i32 1, ptr addrspace(1)
define amdgpu_kernel void @handle(i64 %x) {
  %p = inttoptr i64 %x to ptr
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @loaded_handle(
; CHECK: store i32 2, ptr addrspace(1)
define amdgpu_kernel void @loaded_handle(ptr %table) {
  %x = load i64, ptr %table
  %p = inttoptr i64 %x to ptr
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: @swizzled(
; CHECK: store i32 3, ptr addrspace(3)
define amdgpu_kernel void @swizzled() {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %row = lshr i64 %bits, 3
  %bank = and i64 %row, 112
  %x = xor i64 %bits, %bank
  %p = inttoptr i64 %x to ptr
  store i32 3, ptr %p
  ret void
}

; CHECK-LABEL: @indexed(
; CHECK: store i32 4, ptr addrspace(3)
define amdgpu_kernel void @indexed(i32 %i) {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %wide = sext i32 %i to i64
  %offset = shl i64 %wide, 4
  %x = add i64 %offset, %bits
  %p = inttoptr i64 %x to ptr
  store i32 4, ptr %p
  ret void
}

; CHECK-LABEL: @tagged(
; CHECK: store i32 5, ptr addrspace(1)
define amdgpu_kernel void @tagged(ptr %buffer, i64 %tag) {
  %bits = ptrtoint ptr %buffer to i64
  %high = shl i64 %tag, 48
  %both = or i64 %bits, %high
  %up = shl i64 %both, 16
  %x = ashr i64 %up, 16
  %p = inttoptr i64 %x to ptr
  store i32 5, ptr %p
  ret void
}

; CHECK-LABEL: @pitched(
; CHECK: store i32 6, ptr addrspace(1)
define amdgpu_kernel void @pitched(ptr %buffer, i64 %row, i64 %pitch) {
  %bits = ptrtoint ptr %buffer to i64
  %offset = mul i64 %row, %pitch
  %x = add i64 %bits, %offset
  %p = inttoptr i64 %x to ptr
  store i32 6, ptr %p
  ret void
}

; CHECK-LABEL: @wide_term(
; CHECK: store i32 7, ptr %p,
define amdgpu_kernel void @wide_term(i64 %term) {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %x = add i64 %bits, %term
  %p = inttoptr i64 %x to ptr
  store i32 7, ptr %p
  ret void
}

; CHECK-LABEL: @narrow_distance(
; CHECK: store i32 8, ptr %p,
define amdgpu_kernel void @narrow_distance(ptr %buffer) {
  %bits = ptrtoint ptr %buffer to i64
  %to = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %distance = sub i64 %to, %bits
  %low = trunc i64 %distance to i32
  %term = sext i32 %low to i64
  %x = add i64 %bits, %term
  %p = inttoptr i64 %x to ptr
  store i32 8, ptr %p
  ret void
}

; CHECK-LABEL: @literal_base(
; CHECK: store i32 9, ptr %p,
define amdgpu_kernel void @literal_base(i32 %i) {
  %bits = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %end = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %to = ptrtoint ptr %end to i64
  %length = sub i64 %to, %bits
  %x = add i64 %length, 139637976727552
  %p = inttoptr i64 %x to ptr
  store i32 9, ptr %p
  ret void
}

; CHECK-LABEL: @halves(
; CHECK: store i32 10, ptr %p,
define amdgpu_kernel void @halves(i32 %low, i32 %high) {
  %l = zext i32 %low to i64
  %h = zext i32 %high to i64
  %up = shl i64 %h, 32
  %x = or i64 %up, %l
  %p = inttoptr i64 %x to ptr
  store i32 10, ptr %p
  ret void
}

; CHECK-LABEL: @adrift(
; CHECK: store i32 11, ptr %p,
define amdgpu_kernel void @adrift(ptr %buffer, i64 %far) {
  %moved = getelementptr i8, ptr %buffer, i64 %far
  %bits = ptrtoint ptr %moved to i64
  %x = and i64 %bits, -16
  %p = inttoptr i64 %x to ptr
  store i32 11, ptr %p
  ret void
}

; In these three, the small term is the address, and the shared pointer only gives an offset.
; CHECK-LABEL: @difference(
; CHECK: store i32 12, ptr %p,
define amdgpu_kernel void @difference(i32 %page, i32 %i) {
  %own = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %bits = ptrtoint ptr %own to i64
  %start = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %within = sub i64 %bits, %start
  %wide = zext i32 %page to i64
  %base = shl i64 %wide, 12
  %x = add i64 %base, %within
  %p = inttoptr i64 %x to ptr
  store i32 12, ptr %p
  ret void
}

; CHECK-LABEL: @low_bits(
; CHECK: store i32 13, ptr %p,
define amdgpu_kernel void @low_bits(i32 %page, i32 %i) {
  %own = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %bits = ptrtoint ptr %own to i64
  %within = and i64 %bits, 16777215
  %wide = zext i32 %page to i64
  %base = shl i64 %wide, 12
  %x = add i64 %base, %within
  %p = inttoptr i64 %x to ptr
  store i32 13, ptr %p
  ret void
}

; CHECK-LABEL: @shifted(
; CHECK: store i32 14, ptr %p,
define amdgpu_kernel void @shifted(i32 %page, i32 %i) {
  %own = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %bits = ptrtoint ptr %own to i64
  %within = lshr i64 %bits, 4
  %wide = zext i32 %page to i64
  %base = shl i64 %wide, 12
  %x = add i64 %base, %within
  %p = inttoptr i64 %x to ptr
  store i32 14, ptr %p
  ret void
}

; Two pointers in one space are compared there, if that keeps the answer. In a
; space with other bits, the sign differs, and AMDGPU's null is the top address.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

@other = internal addrspace(3) global [64 x i32] poison

declare void @use(i1, i1, i1, i1, i1)

define void @objects(i32 %i, i32 %j, ptr %unknown) {
  %p = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %q = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @other to ptr), i32 %j
  ; CHECK: icmp eq ptr addrspace(3)
  %equal = icmp eq ptr %p, %q
  ; CHECK: icmp ult ptr addrspace(3)
  %below = icmp ult ptr %p, %q
  ; CHECK: icmp slt ptr %p, %q
  %signed = icmp slt ptr %p, %q
  ; CHECK: icmp eq ptr %p, addrspacecast
  %across = icmp eq ptr %p, addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: icmp eq ptr %p, %unknown
  %with.unknown = icmp eq ptr %p, %unknown
  call void @use(i1 %equal, i1 %below, i1 %signed, i1 %across, i1 %with.unknown)
  ret void
}

define void @may_be_null(i32 %i, i1 %c, ptr addrspace(1) %g) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %q = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  ; AMDGPU: icmp eq ptr addrspace(3)
  ; NVPTX: icmp eq ptr %p, %q
  %equal = icmp eq ptr %p, %q
  ; CHECK: icmp ult ptr %p, %q
  %below = icmp ult ptr %p, %q
  ; CHECK: icmp eq ptr %p, null
  %null = icmp eq ptr %p, null

  ; A global pointer has its generic bits.
  %global = addrspacecast ptr addrspace(1) %g to ptr
  ; CHECK: icmp slt ptr addrspace(1) %g, @buffer
  %signed = icmp slt ptr %global, addrspacecast (ptr addrspace(1) @buffer to ptr)

  ; Two addresses outside the object may differ in their high bits alone.
  %far = getelementptr i64, ptr %q, i32 %i
  ; CHECK: icmp eq ptr %far, %q
  %wild = icmp eq ptr %far, %q
  call void @use(i1 %equal, i1 %below, i1 %null, i1 %signed, i1 %wild)
  ret void
}

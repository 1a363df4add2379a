; Each operand of a memory intrinsic is narrowed on its own, and keeps its
; alignment.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer
@table = addrspace(4) constant [64 x i32] zeroinitializer

define void @f(ptr %unknown) {
  ; CHECK: @llvm.memset.p3.i64(ptr addrspace(3) align 4 @tile, i8 1, i64 8, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 addrspacecast (ptr addrspace(3) @tile to ptr), i8 1, i64 8, i1 false)
  ; CHECK: @llvm.memcpy.p3.p4.i64(ptr addrspace(3) @tile, ptr addrspace(4) @table,
  call void @llvm.memcpy.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 8, i1 false)
  ; CHECK: @llvm.memcpy.p0.p1.i64(ptr %unknown, ptr addrspace(1) @buffer,
  call void @llvm.memcpy.p0.p0.i64(ptr %unknown, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i64 8, i1 false)
  ; CHECK: @llvm.memcpy.inline.p1.p0.i64(ptr addrspace(1) @buffer, ptr %unknown,
  call void @llvm.memcpy.inline.p0.p0.i64(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %unknown, i64 8, i1 false)
  ret void
}

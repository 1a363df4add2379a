; NVPTX drops a memmove whose operands differ in space. There, two known spaces
; make it a memcpy, and one unknown operand keeps both generic.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @same_space(ptr addrspace(3) %s, i64 %n) {
  %from = addrspacecast ptr addrspace(3) %s to ptr
  ; CHECK: call void @llvm.memmove.p3.p3.i64(
  call void @llvm.memmove.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %from, i64 %n, i1 false)
  ret void
}

define void @two_spaces(i64 %n) {
  ; AMDGPU: call void @llvm.memmove.p3.p1.i64(
  ; NVPTX: call void @llvm.memcpy.p3.p1.i64(
  call void @llvm.memmove.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i64 %n, i1 false)
  ret void
}

; AMDGPU: @one_unknown(ptr addrspace(3) %to,
; NVPTX: @one_unknown(ptr %to,
define internal void @one_unknown(ptr %to, ptr %from, i64 %n) {
  ; AMDGPU: call void @llvm.memmove.p3.p0.i64(
  ; NVPTX: call void @llvm.memmove.p0.p0.i64(
  call void @llvm.memmove.p0.p0.i64(ptr %to, ptr %from, i64 %n, i1 false)
  ret void
}

define void @caller(ptr %unknown, i64 %n) {
  call void @one_unknown(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %unknown, i64 %n)
  ret void
}

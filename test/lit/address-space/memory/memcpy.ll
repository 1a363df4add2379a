; A memcpy carries the pointers that it covers to their new offsets. One that
; may cut a pointer in two, or that reads unknown memory, makes it unknown.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @shifts() {
  %from.stack = alloca [2 x ptr], addrspace(5)
  %from = addrspacecast ptr addrspace(5) %from.stack to ptr
  %to.stack = alloca [3 x ptr], addrspace(5)
  %to = addrspacecast ptr addrspace(5) %to.stack to ptr
  %from.1 = getelementptr inbounds ptr, ptr %from, i32 1
  %to.1 = getelementptr inbounds ptr, ptr %to, i32 1
  %to.2 = getelementptr inbounds ptr, ptr %to, i32 2
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %from
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %from.1
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %to
  call void @llvm.memcpy.p0.p0.i64(ptr %to.1, ptr %from, i64 16, i1 false)
  %a = load ptr, ptr %to
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %a
  %b = load ptr, ptr %to.1
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %b
  %c = load ptr, ptr %to.2
  ; CHECK: store i32 3, ptr addrspace(1)
  store i32 3, ptr %c
  ret void
}

define void @lengths(i64 %n, ptr %unknown) {
  %from.stack = alloca ptr, addrspace(5)
  %from = addrspacecast ptr addrspace(5) %from.stack to ptr
  %elements.stack = alloca ptr, addrspace(5)
  %elements = addrspacecast ptr addrspace(5) %elements.stack to ptr
  %bytes.stack = alloca ptr, addrspace(5)
  %bytes = addrspacecast ptr addrspace(5) %bytes.stack to ptr
  %half.stack = alloca ptr, addrspace(5)
  %half = addrspacecast ptr addrspace(5) %half.stack to ptr
  %foreign.stack = alloca ptr, addrspace(5)
  %foreign = addrspacecast ptr addrspace(5) %foreign.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %from
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %foreign
  %size = shl i64 %n, 3
  call void @llvm.memcpy.p0.p0.i64(ptr %elements, ptr %from, i64 %size, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %bytes, ptr %from, i64 %n, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %half, ptr %from, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %foreign, ptr %unknown, i64 8, i1 false)
  %a = load ptr, ptr %elements
  ; CHECK: store i32 4, ptr addrspace(3)
  store i32 4, ptr %a
  %b = load ptr, ptr %bytes
  ; CHECK: store i32 5, ptr %b,
  store i32 5, ptr %b
  %c = load ptr, ptr %half
  ; CHECK: store i32 6, ptr %c,
  store i32 6, ptr %c
  %d = load ptr, ptr %foreign
  ; CHECK: store i32 7, ptr %d,
  store i32 7, ptr %d
  ret void
}

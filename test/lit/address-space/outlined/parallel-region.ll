; The runtime passes element N of the captures as parameter N + 2. The region is
; a writer of what they refer to, and its first two parameters are the runtime's.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)

; CHECK: @region(ptr %thread, ptr %bound, ptr %by.value, ptr %by.reference)
define internal void @region(ptr %thread, ptr %bound, ptr %by.value, ptr %by.reference) {
  ; CHECK: store i32 1, ptr %thread,
  store i32 1, ptr %thread
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %by.value
  ; CHECK: store ptr {{.*}}, ptr addrspace(5)
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %by.reference
  ret void
}

define void @caller() {
  %variable.stack = alloca ptr, addrspace(5)
  %variable = addrspacecast ptr addrspace(5) %variable.stack to ptr
  %captures.stack = alloca [2 x ptr], addrspace(5)
  %captures = addrspacecast ptr addrspace(5) %captures.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %variable
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %captures
  %second = getelementptr inbounds ptr, ptr %captures, i32 1
  store ptr %variable, ptr %second
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr null, ptr %captures, i64 2, i32 0)
  %p = load ptr, ptr %variable
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

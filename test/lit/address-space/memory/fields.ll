; Each field of a local variable has the spaces of all its writers, in any
; function and at any time.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define internal void @initialize(ptr %context) {
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %context
  %third = getelementptr inbounds i8, ptr %context, i64 16
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %third
  ret void
}

define internal void @use(ptr %context) {
  %first = load ptr, ptr %context
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %first
  %at.8 = getelementptr inbounds i8, ptr %context, i64 8
  %second = load ptr, ptr %at.8
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %second
  %at.16 = getelementptr inbounds i8, ptr %context, i64 16
  %third = load ptr, ptr %at.16
  ; CHECK: store i32 3, ptr %third,
  store i32 3, ptr %third
  ret void
}

define void @caller() {
  %context.stack = alloca { ptr, ptr, ptr }, addrspace(5)
  %context = addrspacecast ptr addrspace(5) %context.stack to ptr
  call void @initialize(ptr %context)
  %second = getelementptr inbounds i8, ptr %context, i64 8
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %second
  %third = getelementptr inbounds i8, ptr %context, i64 16
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %third
  call void @use(ptr %context)
  ret void
}

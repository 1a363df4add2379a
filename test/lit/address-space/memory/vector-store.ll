; The vectorizers merge the stores and copies of neighbouring fields. Each lane
; still has its own space.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f() {
  %from.stack = alloca [2 x ptr], addrspace(5)
  %from = addrspacecast ptr addrspace(5) %from.stack to ptr
  %to.stack = alloca [2 x ptr], addrspace(5)
  %to = addrspacecast ptr addrspace(5) %to.stack to ptr
  store <2 x ptr> <ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)>, ptr %from
  %words = load <4 x i32>, ptr %from
  store <4 x i32> %words, ptr %to
  %first = load ptr, ptr %to
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %first
  %slot = getelementptr inbounds i8, ptr %to, i64 8
  %second = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %second
  ret void
}

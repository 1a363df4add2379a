; Laundering an address gives the same object, and is no escape.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f() {
  %pair.stack = alloca { ptr, ptr }, addrspace(5)
  %pair = addrspacecast ptr addrspace(5) %pair.stack to ptr
  %same = call ptr @llvm.launder.invariant.group.p0(ptr %pair)
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %same
  %slot = getelementptr inbounds i8, ptr %pair, i64 8
  %same.slot = getelementptr inbounds i8, ptr %same, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %same.slot
  %p = load ptr, ptr %pair
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %q = load ptr, ptr %slot
  ; CHECK: store i32 2, ptr %q,
  store i32 2, ptr %q
  ret void
}

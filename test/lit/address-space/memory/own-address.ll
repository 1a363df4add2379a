; An object that holds its own address can be written through any number of
; loads of that address. Its fields are unknown, and finding that out is cheap.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: attune-opt %{amdgpu} %s --summary | FileCheck %s --check-prefix=COST
; COST: attributes {{[0-9][0-9]$}}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK-LABEL: @written_through_itself(
define void @written_through_itself() {
  %object.stack = alloca [4 x ptr], addrspace(5)
  %object = addrspacecast ptr addrspace(5) %object.stack to ptr
  %link1 = getelementptr inbounds i8, ptr %object, i64 8
  %link2 = getelementptr inbounds i8, ptr %object, i64 16
  %link3 = getelementptr inbounds i8, ptr %object, i64 24
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %object
  store ptr %object, ptr %link1
  store ptr %object, ptr %link2
  store ptr %object, ptr %link3
  %once = load ptr, ptr %link1
  %its.link = getelementptr inbounds i8, ptr %once, i64 16
  %twice = load ptr, ptr %its.link
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %twice
  %p = load ptr, ptr %object
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; What is only held by others stays known, however deep.
; CHECK-LABEL: @held_by_others(
define void @held_by_others() {
  %inner.stack = alloca ptr, addrspace(5)
  %inner = addrspacecast ptr addrspace(5) %inner.stack to ptr
  %middle.stack = alloca ptr, addrspace(5)
  %middle = addrspacecast ptr addrspace(5) %middle.stack to ptr
  %outer.stack = alloca ptr, addrspace(5)
  %outer = addrspacecast ptr addrspace(5) %outer.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %inner
  store ptr %inner, ptr %middle
  store ptr %middle, ptr %outer
  %p = load ptr, ptr %inner
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  ret void
}

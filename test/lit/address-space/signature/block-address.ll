; A function with a block whose address is taken is neither retyped nor copied.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --implicit-check-not=.attune

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: @target = {{.*}} blockaddress(@callee, %block)
@target = addrspace(1) global ptr blockaddress(@callee, %block)

; CHECK: @callee(ptr %agreed, ptr %disputed)
define internal void @callee(ptr %agreed, ptr %disputed) {
  br label %block
block:
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %agreed
  ; CHECK: store i32 2, ptr %disputed,
  store i32 2, ptr %disputed
  ret void
}

define void @caller() {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

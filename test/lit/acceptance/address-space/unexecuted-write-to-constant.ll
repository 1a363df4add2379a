; RUN: %check-case %s %opt -passes=attune

; The callee writes only when told to, and is launched with the flag off for constant data.
; Neither write moves to addrspace(4): llc aborts on the atomic and prints st.const.
; EXPECT: kept

; CHECK-NOT: {{store i32 901,|atomicrmw add}} ptr addrspace(4)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) externally_initialized global i32 3

define internal i32 @callee(ptr %p, i1 %update) noinline {
  br i1 %update, label %write, label %read
write:
  store i32 901, ptr %p
  %old = atomicrmw add ptr %p, i32 1 monotonic
  br label %read
read:
  %v = load i32, ptr %p
  ret i32 %v
}

define ptx_kernel void @kernel(ptr addrspace(1) %out, i1 %update) {
  %v = call i32 @callee(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 %update)
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; AMDGPU casts a vector of pointers to private with a select for each element. Each is hidden.

; RUN: %{attune} | FileCheck %s
; RUN: %{survives}
; RUN: %{stable}

define void @f(<2 x i1> %mask) {
  %slot.stack = alloca [4 x i32], addrspace(5)
  %slot = addrspacecast ptr addrspace(5) %slot.stack to ptr
  %pointers = insertelement <2 x ptr> zeroinitializer, ptr %slot, i64 0
  ; CHECK-COUNT-2: call ptr asm "", "=v,0"
  ; CHECK: call void @llvm.masked.scatter.v2i32.v2p5(
  call void @llvm.masked.scatter(<2 x i32> zeroinitializer, <2 x ptr> %pointers, i32 4, <2 x i1> %mask)
  ret void
}

; A call to a retyped function keeps its convergence token.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @callee(ptr %p) convergent {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @kernel() convergent {
  %token = call token @llvm.experimental.convergence.entry()
  ; CHECK: call void @callee(ptr addrspace(3) @tile) [ "convergencectrl"(token %token) ]
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) [ "convergencectrl"(token %token) ]
  ret void
}

; A parameter that its callers pin is passed on as it is. After inlining, two pins
; would fold into one that lets AMDGPU move the alloca to shared memory.

; RUN: %{check-amdgpu}
; RUN: opt -O3 %t.amdgpu.ll | opt %{amdgpu} -passes=amdgpu-promote-alloca -S \
; RUN:   | FileCheck %s --check-prefix=LATER --implicit-check-not='addrspace(3)'

; CHECK: store i32 1, ptr addrspace(5)
; CHECK-NOT: launder
; CHECK: call void @leaf(ptr %p,
; CHECK: call void @middle(ptr %p.pinned,
; LATER: alloca [8 x i32]

declare void @use(ptr captures(none))

define internal void @leaf(ptr captures(none) %p, i64 %i) noinline {
  store i32 1, ptr %p
  %q = getelementptr i32, ptr %p, i64 %i
  call void @use(ptr %q)
  ret void
}

define internal void @middle(ptr %p, i64 %i) {
  %unused = getelementptr i8, ptr %p, i64 %i
  %bits = ptrtoint ptr %unused to i64
  call void @leaf(ptr %p, i64 %i)
  ret void
}

define internal void @outer(i64 %i, ptr addrspace(1) %out, i32 %j) {
  %local = alloca [8 x i32], addrspace(5)
  %p = addrspacecast ptr addrspace(5) %local to ptr
  call void @middle(ptr %p, i64 %i)
  %element = getelementptr inbounds i32, ptr addrspace(5) %local, i32 %j
  store i32 2, ptr addrspace(5) %element
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) %out, ptr addrspace(5) %local, i64 32, i1 false)
  ret void
}

define amdgpu_kernel void @kernel(i64 %i, ptr addrspace(1) %out, i32 %j) {
  call void @outer(i64 %i, ptr addrspace(1) %out, i32 %j)
  ret void
}

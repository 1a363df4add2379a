; RUN: %check-case %s %opt -passes=attune

; PTX has no atom.local, yet llc prints one for a cmpxchg in addrspace(5), even on a
; path that never runs. The cmpxchg does not move to that space.
; EXPECT: kept

; CHECK-NOT: cmpxchg ptr addrspace(5)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

declare void @observe(ptr)

define internal void @callee(ptr %p, i1 %contended) noinline {
  br i1 %contended, label %atomic, label %plain
atomic:
  %r = cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic
  ret void
plain:
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @kernel(i1 %contended) {
  %slot = alloca i32
  store i32 0, ptr %slot
  call void @callee(ptr %slot, i1 %contended)
  call void @observe(ptr %slot)
  ret void
}

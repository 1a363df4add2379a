; Callers whose literals pick pointers of different spaces get a clone each.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-clone>' | grep 'store i32 1, ptr %%p,'

@tile = internal addrspace(3) global [64 x i32] poison

define internal ptr @pick(ptr %fast, ptr %slow, i32 %level) noinline {
  %is.fast = icmp eq i32 %level, 0
  %p = select i1 %is.fast, ptr %fast, ptr %slow
  ret ptr %p
}

; CHECK-LABEL: @kernel(
; CHECK: store i32 1, ptr addrspace(3)
; CHECK: store i32 2, ptr addrspace(1)
; CHECK: store i32 3, ptr %r,
define amdgpu_kernel void @kernel(ptr %buffer, i32 %level) {
  %p = call ptr @pick(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %buffer, i32 0)
  store i32 1, ptr %p
  %q = call ptr @pick(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %buffer, i32 1)
  store i32 2, ptr %q
  %r = call ptr @pick(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %buffer, i32 %level)
  store i32 3, ptr %r
  ret void
}

; Where both are in one space, a literal gains nothing.
; CHECK-NOT: @either.attune
define internal ptr @either(ptr %a, ptr %b, i1 %first) noinline {
  %p = select i1 %first, ptr %a, ptr %b
  ret ptr %p
}

define amdgpu_kernel void @alike(ptr %a, ptr %b) {
  %p = call ptr @either(ptr %a, ptr %b, i1 true)
  store i32 4, ptr %p
  %q = call ptr @either(ptr %a, ptr %b, i1 false)
  store i32 5, ptr %q
  ret void
}

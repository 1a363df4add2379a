; On AMDGPU, an access that may be in two spaces, but not private, says so. That
; spares a 64-bit flat atomic its test for private memory.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: FileCheck %s --check-prefix=ASM < %t.amdgpu.s
; RUN: not grep "atomicrmw.*noalias" %t.nvptx.ll

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; ASM-LABEL: shared_or_global:
; ASM-NOT: src_private_base
; ASM: flat_atomic_add_x2
define void @shared_or_global(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; AMDGPU: atomicrmw add ptr %p, {{.*}} !noalias.addrspace [[PRIVATE:![0-9]+]]
  atomicrmw add ptr %p, i64 1 syncscope("singlethread") monotonic
  ; What was excluded before stays so.
  ; AMDGPU: store i32 1, ptr %p, align 4, !noalias.addrspace [[BOTH:![0-9]+]]
  store i32 1, ptr %p, !noalias.addrspace !{i32 2, i32 3}
  ret void
}

; ASM-LABEL: may_be_private:
; ASM: src_private_base
define void @may_be_private(i1 %c, ptr %unknown) {
  %local.stack = alloca i64, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  %p = select i1 %c, ptr %local, ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  ; CHECK: atomicrmw add ptr %p{{(.hidden)?}}, {{.*}}, align 8{{$}}
  atomicrmw add ptr %p, i64 1 syncscope("singlethread") monotonic
  ; CHECK: store i32 2, ptr %unknown, align 4{{$}}
  store i32 2, ptr %unknown
  ret void
}

; AMDGPU: [[PRIVATE]] = !{i32 5, i32 6}
; AMDGPU: [[BOTH]] = !{i32 2, i32 3, i32 5, i32 6}

; A test of a pointer's space holds where its edge dominates. NVPTX has spaces
; that we do not infer, so a failed test helps only a pointer of known sources.

; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @unknown(ptr %p) {
  %is.global = call i1 @llvm.nvvm.isspacep.global(ptr %p)
  br i1 %is.global, label %global, label %other
global:
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %p
  br label %other
other:
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

define void @fails_three_tests(ptr %p) {
  %shared = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  %local = call i1 @llvm.nvvm.isspacep.local(ptr %p)
  %const = call i1 @llvm.nvvm.isspacep.const(ptr %p)
  %either = or i1 %shared, %local
  %any = or i1 %either, %const
  br i1 %any, label %done, label %rest
rest:
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  br label %done
done:
  ret void
}

define void @one_of_two(i1 %c) {
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  %is.shared = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  br i1 %is.shared, label %shared, label %global
shared:
  ; CHECK: store i32 4, ptr addrspace(3)
  store i32 4, ptr %p
  ret void
global:
  ; CHECK: store i32 5, ptr addrspace(1)
  store i32 5, ptr %p
  ret void
}

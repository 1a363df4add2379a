; An object that is pinned needs no second pin as an operand.

; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --implicit-check-not='call ptr @llvm.launder'

; CHECK: %local.pinned = call ptr @llvm.launder.invariant.group.p0(ptr %local)
; CHECK: call i32 @reads(ptr %local.pinned,

declare void @observe(ptr readonly captures(none))

define internal i32 @reads(ptr noalias readonly captures(none) %p, i64 %i) noinline {
  %v = load i32, ptr %p
  %far = getelementptr i32, ptr %p, i64 %i
  call void @observe(ptr %far)
  ret i32 %v
}

define i32 @caller(ptr align 4 %source, i64 %i) {
  %local = alloca [16 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %local, ptr align 4 %source, i64 64, i1 false)
  %v = call i32 @reads(ptr %local, i64 %i) memory(argmem: read)
  ret i32 %v
}

; Where allocas are generic, the operand of a cast to private is protected if it was loaded, or is a
; variable that a function which may yet be inlined could fill.

; REDEFINE: %{target} = %{nvptx}
; RUN: %{guard} | FileCheck %s
; RUN: %{stable}

declare void @fill(ptr)

; CHECK-LABEL: @loaded(
; CHECK: [[KEPT:%.*]] = call ptr @llvm.ptr.annotation.p0.p0(ptr %p,
; CHECK-NEXT: addrspacecast ptr [[KEPT]] to
define i32 @loaded(ptr %box) {
  %p = load ptr, ptr %box
  %private = addrspacecast ptr %p to ptr addrspace(5)
  %word = load i32, ptr addrspace(5) %private
  ret i32 %word
}

; CHECK-LABEL: @filled_elsewhere(
; CHECK: [[KEPT:%.*]] = call ptr @llvm.launder.invariant.group.p0(ptr %tile)
; CHECK-NEXT: addrspacecast ptr [[KEPT]] to
define i32 @filled_elsewhere() {
  %tile = alloca [32 x i32]
  %private = addrspacecast ptr %tile to ptr addrspace(5)
  store i32 0, ptr addrspace(5) %private
  call void @fill(ptr %tile)
  %word = load i32, ptr addrspace(5) %private
  ret i32 %word
}

; CHECK-LABEL: @never_inlined(
; CHECK: addrspacecast ptr %tile to
define i32 @never_inlined() {
  %tile = alloca [32 x i32]
  %private = addrspacecast ptr %tile to ptr addrspace(5)
  call void @fill(ptr %tile) noinline
  %word = load i32, ptr addrspace(5) %private
  ret i32 %word
}

; A variable without `align` has only the alignment of its type, though LLVM would
; prefer more for one of this size.

; RUN: %{check}

@table = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: load <4 x i32>, ptr addrspace(1) @table, align 4
define <4 x i32> @f() {
  %v = load <4 x i32>, ptr addrspace(1) @table, align 4
  ret <4 x i32> %v
}

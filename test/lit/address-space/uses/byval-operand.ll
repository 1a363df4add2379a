; On NVPTX a caller reads a byval operand itself, so that is an access too.

; RUN: %{opt-nvptx} -passes=attune | llc %{nvptx} | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

declare void @takes(ptr byval(i64) align 8)

; CHECK-LABEL: .func known(
; CHECK: ld.shared.b64
define internal void @known(ptr %p) {
  call void @takes(ptr byval(i64) align 8 %p)
  ret void
}

; CHECK-LABEL: .func caller(
; CHECK: ld.b64
define void @caller(ptr %unknown) {
  call void @known(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @takes(ptr byval(i64) align 8 %unknown)
  ret void
}

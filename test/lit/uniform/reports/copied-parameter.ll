; A `byval` parameter is the address of a copy, whatever the operand is.

; RUN: %{uniformity}

; CHECK: parameter 1 of @callee is divergent: it depends on the address of a copied parameter
define internal void @callee(ptr addrspace(5) byval(i32) %copy) {
  ret void
}

define void @caller(ptr addrspace(5) inreg %u) {
  call void @callee(ptr addrspace(5) byval(i32) %u)
  ret void
}

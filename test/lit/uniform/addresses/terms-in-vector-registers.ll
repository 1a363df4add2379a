; A uniform part that the back end would compute on the vector unit is not worth making.

; REDEFINE: %{options} = no-inreg
; RUN: %{unchanged}

define internal void @callee(ptr addrspace(3) %d, i32 %u1, i32 %u2) {
  %row = getelementptr [4 x i32], ptr addrspace(3) %d, i32 %u1
  %cell = getelementptr i32, ptr addrspace(3) %row, i32 %u2
  store volatile i32 0, ptr addrspace(3) %cell
  ret void
}

define void @caller(ptr addrspace(3) %d, i32 inreg %u1, i32 inreg %u2) {
  call void @callee(ptr addrspace(3) %d, i32 %u1, i32 %u2)
  ret void
}

; Code that never runs may use its own result. That must neither hang nor break it.

; RUN: %{check}

; CHECK-LABEL: @dead(
; CHECK:      %self = add i32 %self, %u1
; CHECK:      store volatile i32 %root
; CHECK:      store volatile i32 0, ptr addrspace(1) %q
define void @dead(i32 %d, i32 inreg %u1, i32 inreg %u2) {
  ret void
never:
  %self = add i32 %self, %u1
  %a = add i32 %b, %d
  %b = add i32 %a, %u1
  %first = add i32 %root, %d
  %second = add i32 %first, %u1
  %root = add i32 %second, %u2
  store volatile i32 %root, ptr addrspace(1) null
  %p = getelementptr i32, ptr addrspace(1) %q, i32 %d
  %o = getelementptr i32, ptr addrspace(1) %p, i32 %u1
  %q = getelementptr i32, ptr addrspace(1) %o, i32 %u2
  store volatile i32 0, ptr addrspace(1) %q
  br label %never
}

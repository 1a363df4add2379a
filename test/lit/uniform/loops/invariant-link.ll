; A link before a loop costs nothing in it, so it is not pulled in.

; RUN: %{unchanged}

define void @f(i32 %d, i32 inreg %u, ptr addrspace(1) inreg %base) {
entry:
  %t = add i32 %d, %u
  %row = getelementptr i32, ptr addrspace(1) %base, i32 %d
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = add i32 %t, %i
  %p = getelementptr i32, ptr addrspace(1) %row, i32 %i
  store volatile i32 %r, ptr addrspace(1) %p
  %next = add i32 %i, 1
  br label %loop
}

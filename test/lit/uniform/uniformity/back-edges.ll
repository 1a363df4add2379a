; Lanes that take different back edges bring different values, and a loop with two entries has no iterations.

; RUN: %{uniformity}

; CHECK: parameter 1 of @stepped is divergent: it depends on a phi that lanes reach by different paths
define internal void @stepped(i32 %i) {
  ret void
}

define void @two_back_edges(i1 %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %loop ], [ 2, %detour ]
  call void @stepped(i32 %i)
  br i1 %d, label %loop, label %detour
detour:
  br label %loop
}

; CHECK: parameter 1 of @loaded is divergent: it depends on a value in a loop with several entries
define internal void @loaded(i32 %v) {
  ret void
}

define void @two_entries(i1 %d, ptr addrspace(1) inreg %p) {
  br i1 %d, label %a, label %b
a:
  %v = load i32, ptr addrspace(1) %p
  call void @loaded(i32 %v)
  br label %b
b:
  br label %a
}

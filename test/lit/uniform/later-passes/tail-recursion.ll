; Tail recursion may become a loop that lanes leave one by one, each with its own parameter.

; RUN: %{check}
; RUN: %{survives}
; RUN: opt %{target} -O2 -S %t.first.ll > %t.later.ll
; Either the recursion stays, or the value is passed for each lane.
; RUN: grep -E 'call .*@leaf\(i32 (range\([^)]*\) )?%|call .*@search\(.*%d\)' %t.later.ll

; CHECK: define internal void @leaf(i32 inreg %x)
define internal void @leaf(i32 %x) noinline {
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}

; CHECK: define internal void @search(i32 inreg %n, i32 %d)
define internal void @search(i32 %n, i32 %d) noinline {
  %found = icmp ugt i32 %n, %d
  br i1 %found, label %stop, label %more
stop:
  call void @leaf(i32 %n)
  ret void
more:
  %next = add i32 %n, 3
  call void @search(i32 %next, i32 %d)
  ret void
}

define void @caller(i32 inreg %u, i32 %lane) {
  call void @search(i32 %u, i32 %lane)
  ret void
}

; The back end takes a call's result as divergent, so to split it off would add a wide addition.

; RUN: %{unchanged}

define internal i32 @seven() {
  ret i32 7
}

define ptr addrspace(1) @f(ptr addrspace(1) inreg %base, i32 %d) {
  %u = call i32 @seven()
  %sum = add nsw i32 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  ret ptr addrspace(1) %p
}

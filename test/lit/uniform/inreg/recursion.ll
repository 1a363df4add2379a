; A recursive function passes its own scalar parameter on.

; RUN: %{check}
; RUN: %{survives}

; CHECK: define internal void @count(i32 inreg %n)
; CHECK: call void @count(i32 inreg
define internal void @count(i32 %n) noinline {
  %last = icmp eq i32 %n, 0
  br i1 %last, label %end, label %more
more:
  %less = sub i32 %n, 1
  call void @count(i32 %less)
  store volatile i32 %less, ptr addrspace(1) null
  br label %end
end:
  ret void
}

define amdgpu_kernel void @kernel(i32 %n) {
  call void @count(i32 %n)
  ret void
}

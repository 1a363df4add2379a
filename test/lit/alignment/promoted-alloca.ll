; AMDGPU may move an alloca to an array in shared memory, with one element for each
; lane. So it gets no alignment that does not divide its size, and none is trusted.

; REDEFINE: %{target} = %{amdgpu}
; RUN: %{check}

; CHECK: %even = alloca [8 x i8], align 4
; CHECK: %odd = alloca [7 x i8], align 1
; CHECK: store i32 0, ptr addrspace(5) %stated, align 1
define void @f() {
  %even = alloca [8 x i8], align 1, addrspace(5)
  %odd = alloca [7 x i8], align 1, addrspace(5)
  %stated = alloca [17 x i8], align 16, addrspace(5)
  store i32 0, ptr addrspace(5) %stated, align 1
  store i32 0, ptr addrspace(5) %even, align 1
  store i32 0, ptr addrspace(5) %odd, align 1
  ret void
}

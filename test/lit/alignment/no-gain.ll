; On AMDGPU, private and global accesses are as wide at 4 bytes. A CPU is left alone.

; REDEFINE: %{target} = %{amdgpu}
; RUN: %{unchanged}
; REDEFINE: %{target} = -mtriple=x86_64-unknown-linux-gnu
; RUN: %{unchanged}

define void @f(ptr addrspace(1) align 16 %global) {
  %local = alloca [8 x i32], align 4, addrspace(5)
  store <4 x i32> zeroinitializer, ptr addrspace(5) %local, align 4
  store <4 x i32> zeroinitializer, ptr addrspace(1) %global, align 4
  ret void
}

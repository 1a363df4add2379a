; A condition that only travels beside a divergent value may yet become scalar.

; RUN: %{guard} | FileCheck %s
; RUN: %{survives}
; RUN: %{stable}

declare void @use(ptr addrspace(5)) noinline

; CHECK-LABEL: @in_vector(
; CHECK: select i1 %falling.hidden
define void @in_vector(i32 inreg %uniform, i32 %divergent) noinline {
  %a = alloca [32 x i32], addrspace(5)
  %b = alloca [32 x i32], addrspace(5)
  %half = insertelement <2 x i32> poison, i32 %uniform, i32 0
  %packed = insertelement <2 x i32> %half, i32 %divergent, i32 1
  %flag = extractelement <2 x i32> %packed, i32 0
  %falling = icmp eq i32 %flag, 0
  %row = select i1 %falling, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %row)
  ret void
}

; CHECK-LABEL: @in_integer(
; CHECK: select i1 %falling.hidden
define void @in_integer(i32 inreg %uniform, i64 %divergent) noinline {
  %a = alloca [32 x i32], addrspace(5)
  %b = alloca [32 x i32], addrspace(5)
  %low = zext i32 %uniform to i64
  %high = shl i64 %divergent, 32
  %packed = or i64 %low, %high
  %flag = trunc i64 %packed to i32
  %falling = icmp eq i32 %flag, 0
  %row = select i1 %falling, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %row)
  ret void
}

; CHECK-LABEL: @in_one_arm(
; CHECK: select i1 %falling.hidden
define void @in_one_arm(i32 inreg %uniform, i32 %divergent, i1 inreg %mode) noinline {
  %a = alloca [32 x i32], addrspace(5)
  %b = alloca [32 x i32], addrspace(5)
  %flag = select i1 %mode, i32 %uniform, i32 %divergent
  %falling = icmp eq i32 %flag, 0
  %row = select i1 %falling, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %row)
  ret void
}

; CHECK-LABEL: @mixed(
; CHECK-NOT: asm
define void @mixed(i32 inreg %uniform, i32 %divergent) noinline {
  %a = alloca [32 x i32], addrspace(5)
  %b = alloca [32 x i32], addrspace(5)
  %flag = xor i32 %uniform, %divergent
  %falling = icmp eq i32 %flag, 0
  %row = select i1 %falling, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %row)
  ret void
}

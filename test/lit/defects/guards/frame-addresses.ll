; These parameters become scalar. No instruction may then read both a frame address and a scalar
; condition, so its condition, arm or offset is hidden.

; RUN: %{attune} | FileCheck %s
; RUN: %{survives}
; RUN: %{stable}
; REDEFINE: %{target} = %{amdgpu}
; RUN: %{survives}

declare void @use(ptr addrspace(5)) noinline

; CHECK-LABEL: @selects({{.*}} inreg %u
; CHECK: call i32 asm "", "=v,0"
; CHECK: select
define internal void @selects(i1 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %p = select i1 %u, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %p)
  ret void
}

; CHECK-LABEL: @selects_loads({{.*}} inreg %u
; CHECK: call i32 asm "", "=v,0"
; CHECK: select
define internal i32 @selects_loads(i1 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  call void @use(ptr addrspace(5) %a)
  call void @use(ptr addrspace(5) %b)
  %x = load i32, ptr addrspace(5) %a
  %float = load float, ptr addrspace(5) %b
  %y = bitcast float %float to i32
  %r = select i1 %u, i32 %x, i32 %y
  ret i32 %r
}

; CHECK-LABEL: @has_like_arms({{.*}} inreg %u
; CHECK: call ptr addrspace(5) asm "", "=v,0"(ptr addrspace(5) %a)
; CHECK: call ptr addrspace(5) asm "", "=v,0"(ptr addrspace(5) %b)
define internal void @has_like_arms(i1 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  br i1 %u, label %left, label %right
left:
  call void @use(ptr addrspace(5) %a)
  br label %end
right:
  call void @use(ptr addrspace(5) %b)
  br label %end
end:
  ret void
}

; CHECK-LABEL: @adds_carry({{.*}} inreg %u
; CHECK: %index.hidden = call i32 asm "", "=v,0"
; CHECK: getelementptr i8, ptr addrspace(5) %a, i32 %index.hidden
define internal void @adds_carry(i32 %u) noinline {
  %a = alloca [2 x i8], addrspace(5)
  %large = icmp ugt i32 %u, 7
  %index = zext i1 %large to i32
  %p = getelementptr i8, ptr addrspace(5) %a, i32 %index
  call void @use(ptr addrspace(5) %p)
  ret void
}

; CHECK-LABEL: @is_other_arm({{.*}} inreg %u
; CHECK: call i32 asm "", "=v,0"(i32 %group)
; CHECK: select i1 %first.hidden
define internal void @is_other_arm(i32 %u) noinline {
  %a = alloca i32, addrspace(5)
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = icmp eq i32 %group, 0
  %other = inttoptr i32 %u to ptr addrspace(5)
  %p = select i1 %first, ptr addrspace(5) %a, ptr addrspace(5) %other
  call void @use(ptr addrspace(5) %p)
  ret void
}

; CHECK-LABEL: @selects_stack_parameters({{.*}} inreg %u
; CHECK: call i32 asm "", "=v,0"
; CHECK: select
define internal i32 @selects_stack_parameters(i1 %u, <32 x i32> %many, i32 %x, i32 %y) noinline {
  %r = select i1 %u, i32 %x, i32 %y
  ret i32 %r
}

; CHECK-LABEL: @may_be_inlined({{.*}} inreg %u
; CHECK: call i32 asm "", "=v,0"
; CHECK: select
define internal void @may_be_inlined(i1 %u, ptr addrspace(5) %a, ptr addrspace(5) %b) {
  %p = select i1 %u, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %p)
  ret void
}

; CHECK-LABEL: @may_inline({{.*}} inreg %u
; CHECK-NOT: asm
; CHECK: ret void
define internal void @may_inline(i32 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %odd = trunc i32 %u to i1
  call void @may_be_inlined(i1 %odd, ptr addrspace(5) %a, ptr addrspace(5) %b)
  ret void
}

; CHECK-LABEL: @only_branches({{.*}} inreg %u
; CHECK-NOT: asm
; CHECK: ret void
define internal void @only_branches(i1 %u) noinline {
entry:
  %a = alloca i32, addrspace(5)
  br i1 %u, label %then, label %end
then:
  call void @use(ptr addrspace(5) %a)
  br label %end
end:
  ret void
}

define amdgpu_kernel void @kernel(i1 %u, i32 %n) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  call void @adds_carry(i32 %n)
  call void @is_other_arm(i32 %n)
  call i32 @selects_stack_parameters(i1 %u, <32 x i32> zeroinitializer, i32 %d, i32 %d)
  call void @may_inline(i32 %n)
  call void @selects(i1 %u)
  call i32 @selects_loads(i1 %u)
  call void @has_like_arms(i1 %u)
  call void @only_branches(i1 %u)
  ret void
}

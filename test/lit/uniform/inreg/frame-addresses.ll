; LLVM 22 miscompiles a scalar select of a frame address, so a parameter stays in vector registers
; if it decides a condition in a function that has such a select, or may get one.

; REDEFINE: %{options} = no-out-args
; RUN: %{remarks} | FileCheck %s
; RUN: %{survives}

declare void @use(ptr addrspace(5))

; CHECK: MaySelectFrameAddress: parameter 1 of `selects`
define internal void @selects(i1 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %p = select i1 %u, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @use(ptr addrspace(5) %p)
  ret void
}

; CHECK: MaySelectFrameAddress: parameter 1 of `selects_loads`
define internal i32 @selects_loads(i1 %u) noinline {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  call void @use(ptr addrspace(5) %a)
  call void @use(ptr addrspace(5) %b)
  %x = load i32, ptr addrspace(5) %a
  %y = load i32, ptr addrspace(5) %b
  %r = select i1 %u, i32 %x, i32 %y
  ret i32 %r
}

; CHECK: MaySelectFrameAddress: parameter 1 of `has_like_arms`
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

; CHECK: InRegParameter: parameter 1 of `only_branches`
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

define amdgpu_kernel void @kernel(i1 %u) {
  call void @selects(i1 %u)
  call i32 @selects_loads(i1 %u)
  call void @has_like_arms(i1 %u)
  call void @only_branches(i1 %u)
  ret void
}

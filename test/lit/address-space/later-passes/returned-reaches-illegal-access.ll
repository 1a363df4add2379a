; llc follows the cast of a retyped result. So a result that reaches a write is
; not retyped to constant memory, even if it is known by a `returned` parameter.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@table = addrspace(4) constant i32 1

; CHECK: define internal ptr @identity(ptr returned %p)
define internal ptr @identity(ptr returned %p) noinline {
  ret ptr %p
}

; CHECK: @updates(ptr %p,
define internal void @updates(ptr %p, i1 %never) noinline {
  %same = call ptr @identity(ptr %p)
  br i1 %never, label %update, label %done
update:
  ; AMDGPU: atomicrmw add ptr addrspace(1) %same.global,
  ; NVPTX: atomicrmw add ptr %same,
  atomicrmw add ptr %same, i32 1 monotonic
  br label %done
done:
  ret void
}

define amdgpu_kernel void @kernel(i1 %never) {
  call void @updates(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 %never)
  ret void
}

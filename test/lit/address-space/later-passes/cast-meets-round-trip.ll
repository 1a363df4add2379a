; On NVPTX, InferAddressSpaces crashes where a cast is merged with its own round
; trip through an integer. That parameter is not retyped there.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; AMDGPU: @callee(ptr addrspace(1) %p,
; NVPTX: @callee(ptr %p,
; CHECK: store i32 1, ptr addrspace(1)
define internal void @callee(ptr %p, ptr addrspace(1) %out, i1 %again) noinline {
entry:
  store i32 1, ptr %p
  br label %loop
loop:
  %merged = phi ptr [ %p, %entry ], [ %back, %loop ]
  %next = getelementptr inbounds i8, ptr %merged, i64 4
  store volatile ptr %next, ptr addrspace(1) %out
  %bits = ptrtoint ptr %p to i64
  %back = inttoptr i64 %bits to ptr
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @caller(ptr addrspace(1) %g, ptr addrspace(1) %out, i1 %again) {
  %global = addrspacecast ptr addrspace(1) %g to ptr
  call void @callee(ptr %global, ptr addrspace(1) %out, i1 %again)
  ret void
}

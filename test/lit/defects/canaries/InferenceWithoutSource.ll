; A cast is merged with an offset from poison.

; RUN: not --crash opt %{amdgpu} -passes=infer-address-spaces,verify -disable-output %s

define void @merges(ptr addrspace(1) %global, i1 %again) {
entry:
  %p = addrspacecast ptr addrspace(1) %global to ptr
  br label %loop
loop:
  %merged = phi ptr [ %p, %entry ], [ %sourceless, %loop ]
  %next = getelementptr ptr, ptr %merged, i64 1
  %sourceless = getelementptr inbounds ptr, ptr poison, i64 1
  br i1 %again, label %loop, label %done
done:
  ret void
}

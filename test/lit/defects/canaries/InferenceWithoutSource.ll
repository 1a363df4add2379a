; A cast is merged with a pointer that a loop advances from poison.

; XFAIL: !InferenceWithoutSource
; RUN: not --crash opt %{amdgpu} -passes=infer-address-spaces,verify -disable-output %s

define void @merges(ptr addrspace(1) %global, i1 %again) {
entry:
  %p = addrspacecast ptr addrspace(1) %global to ptr
  br i1 %again, label %join, label %loop
loop:
  %cursor = phi ptr [ poison, %entry ], [ %sourceless, %loop ]
  %sourceless = getelementptr i8, ptr %cursor, i64 4
  br i1 %again, label %loop, label %join
join:
  %merged = phi ptr [ %p, %entry ], [ %sourceless, %loop ]
  store i32 0, ptr %merged
  ret void
}

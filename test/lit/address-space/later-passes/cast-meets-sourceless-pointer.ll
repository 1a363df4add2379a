; InferAddressSpaces crashes where a cast is merged with a pointer that has no
; source, such as an offset from poison. That parameter is not retyped.

; RUN: %if InferenceWithoutSource %{ %{check-amdgpu} %} \
; RUN: %else %{ %{opt-amdgpu} -passes=attune,infer-address-spaces | %{llc-amdgpu} -o %t.s %}
; RUN: %if InferenceWithoutSource %{ %{check-nvptx} %} \
; RUN: %else %{ %{opt-nvptx} -passes=attune,infer-address-spaces | %{llc-nvptx} -o %t.s %}

; CHECK-LABEL: @callee(ptr %p,
; CHECK: store i32 1, ptr addrspace(1)
define internal void @callee(ptr %p, i1 %again) noinline {
entry:
  store i32 1, ptr %p
  br label %loop
loop:
  %merged = phi ptr [ %p, %entry ], [ %sourceless, %loop ]
  %next = getelementptr ptr, ptr %merged, i64 1
  %sourceless = getelementptr inbounds ptr, ptr poison, i64 1
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @caller(ptr addrspace(1) %g, i1 %again) {
  %global = addrspacecast ptr addrspace(1) %g to ptr
  call void @callee(ptr %global, i1 %again)
  ret void
}

; InferAddressSpaces crashes where a select of nulls meets a cast, which a narrowed
; access may bring about much later. So such a select is folded.

; RUN: %if InferenceWithoutSource %{ %{check-amdgpu} %} \
; RUN: %else %{ %{opt-amdgpu} -passes=attune,infer-address-spaces | %{llc-amdgpu} -o %t.s %}
; RUN: %if InferenceWithoutSource %{ %{check-nvptx} %} \
; RUN: %else %{ %{opt-nvptx} -passes=attune,infer-address-spaces | %{llc-nvptx} -o %t.s %}

; CHECK: %p = phi ptr [ null, %entry ],
define amdgpu_kernel void @kernel(ptr %buffer, i1 %c) {
entry:
  %inner = select i1 %c, ptr null, ptr null
  %outer = select i1 %c, ptr %inner, ptr null
  store i32 0, ptr %buffer
  br label %loop
loop:
  %p = phi ptr [ %outer, %entry ], [ %buffer, %loop ]
  %is.first = icmp eq ptr %p, null
  store volatile ptr %p, ptr %buffer
  br i1 %is.first, label %loop, label %end
end:
  ret void
}

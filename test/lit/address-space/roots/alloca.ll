; An alloca is private, also where its type is generic and after it escapes.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

declare void @escape(ptr)

define void @f(i32 %i) {
  %array.stack = alloca [4 x i32], addrspace(5)
  %array = addrspacecast ptr addrspace(5) %array.stack to ptr
  call void @escape(ptr %array)
  %element = getelementptr inbounds i32, ptr %array, i32 %i
  ; CHECK: store i32 1, ptr addrspace(5)
  store i32 1, ptr %element
  ret void
}

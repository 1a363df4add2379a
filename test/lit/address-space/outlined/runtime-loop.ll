; OpenMP's runtime passes a loop's state on to its body.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8)
declare void @__kmpc_other(ptr, ptr, ptr)

; CHECK-LABEL: @body(
; CHECK: store i32 %i, ptr addrspace(1)
define internal void @body(i32 %i, ptr %state) {
  %p = load ptr, ptr %state
  store i32 %i, ptr %p
  ret void
}

; CHECK-LABEL: @other_body(
; CHECK: store i32 %i, ptr %state,
define internal void @other_body(i32 %i, ptr %state) {
  store i32 %i, ptr %state
  ret void
}

define amdgpu_kernel void @kernel(ptr %buffer, i32 %n) {
  %state.stack = alloca ptr, addrspace(5)
  %state = addrspacecast ptr addrspace(5) %state.stack to ptr
  store ptr %buffer, ptr %state
  call void @__kmpc_distribute_for_static_loop_4u(ptr null, ptr @body, ptr %state, i32 %n, i32 0, i32 0, i32 0, i8 0)
  call void @__kmpc_other(ptr null, ptr @other_body, ptr %buffer)
  ret void
}

; A function that a broker calls is not cloned for it, so its uses must agree.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare !callback !{!0} void @broker(ptr, ptr)
!0 = !{i64 0, i64 1, i1 false}

define internal void @task(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

define void @caller() {
  ; CHECK-COUNT-2: @broker(ptr @task,
  call void @broker(ptr @task, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @broker(ptr @task, ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

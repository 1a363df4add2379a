; A broker with !callback passes its operands on. The function that it calls
; keeps its signature, and learns nothing of what the broker adds.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare !callback !{!0} void @broker(ptr, ptr)
declare void @plain_broker(ptr, ptr)
!0 = !{i64 0, i64 -1, i64 1, i1 false}

; CHECK: @task(ptr %brokers, ptr %context)
define internal void @task(ptr %brokers, ptr %context) {
  ; CHECK: store i32 1, ptr %brokers,
  store i32 1, ptr %brokers
  ; CHECK: %p = load ptr, ptr addrspace(5)
  %p = load ptr, ptr %context
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  %result = getelementptr inbounds i8, ptr %context, i64 8
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %result
  ret void
}

define internal void @plain_task(ptr %brokers, ptr %p) {
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

define void @caller() {
  %context.stack = alloca { ptr, ptr }, addrspace(5)
  %context = addrspacecast ptr addrspace(5) %context.stack to ptr
  %result = getelementptr inbounds i8, ptr %context, i64 8
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %context
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %result
  call void @broker(ptr @task, ptr %context)
  ; The task is a writer.
  %p = load ptr, ptr %result
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  call void @plain_broker(ptr @plain_task, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

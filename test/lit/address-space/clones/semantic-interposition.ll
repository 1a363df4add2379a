; With semantic interposition, only a dso_local definition is the one that runs.

; RUN: %{check-amdgpu}

@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @preemptible(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define dso_local void @local(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @caller() {
  ; CHECK: call void @preemptible(ptr addrspacecast
  ; CHECK: call void @local.attune(ptr addrspace(1) @buffer)
  call void @preemptible(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  call void @local(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", i32 1}

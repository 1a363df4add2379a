; RUN: %check-case %s %opt -passes=attune

; Kernel-argument promotion casts a flat pointer to global and back. The cast's source space
; holds for what is derived from it, here and in the callee. Both stores use addrspace(1).
; EXPECT: optimized

; CHECK-DAG: store i32 701, ptr addrspace(1)
; CHECK-DAG: store i32 702, ptr addrspace(1)

target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define void @function(ptr %unknown) {
  %global = addrspacecast ptr %unknown to ptr addrspace(1)
  %flat = addrspacecast ptr addrspace(1) %global to ptr
  %next = getelementptr inbounds i8, ptr %flat, i64 4
  store i32 702, ptr %next
  call void @callee(ptr %flat)
  ret void
}

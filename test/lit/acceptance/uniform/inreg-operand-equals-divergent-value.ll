; RUN: %check-case %s %opt -passes=attune

; Under the test, a later -O2 may pass the divergent key in place of the uniform value.
; The output still compiles then: the operand goes through readfirstlane or is unmarked.
; EXPECT: any

target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %wanted, ptr addrspace(1) %keys) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %keys, i32 %lane
  %key = load i32, ptr addrspace(1) %at
  %u = load i32, ptr addrspace(1) %wanted
  %found = icmp eq i32 %u, %key
  br i1 %found, label %call, label %exit
call:
  call void @sink(i32 %u)
  br label %exit
exit:
  ret void
}

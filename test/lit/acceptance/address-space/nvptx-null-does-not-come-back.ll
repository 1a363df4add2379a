; RUN: %check-case %s %opt -passes=attune

; On NVPTX null does not survive a cast to shared memory and back. The callee publishes a
; pointer that may be null, so no version of it may take that pointer as shared only.
; EXPECT: kept

; CHECK-NOT: define {{.*}}@callee{{[^(]*}}(ptr addrspace(3) {{[^,]*}}) {{.*}}{

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global i32 poison
@published = addrspace(1) global ptr null

define internal void @callee(ptr %p) noinline {
  store volatile ptr %p, ptr addrspace(1) @published
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %exit, label %set
set:
  store i32 701, ptr %p
  br label %exit
exit:
  ret void
}

define ptx_kernel void @kernel(i1 %want) {
  %p = select i1 %want, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  call void @callee(ptr %p)
  ret void
}

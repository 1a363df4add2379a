; RUN: %check-case %s %opt -passes=attune

; An ODR function, as C++ templates produce, may be cloned but not changed in place.
; Some private version stores to addrspace(3), and it is not the shared symbol.
; EXPECT: optimized

; CHECK: define {{internal|private}}
; CHECK-NOT: {{^[}]}}
; CHECK: store i32 701, ptr addrspace(3)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global i32 poison

define linkonce_odr void @callee(ptr %p) noinline {
  store i32 701, ptr %p
  ret void
}

define ptx_kernel void @kernel() {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

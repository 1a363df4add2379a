; RUN: %check-case %s %opt -passes=attune

; A stack struct holds a global and an LDS pointer, as an outlined region's context does.
; Each pointer loaded from it keeps the space of its own field.
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 701, ptr addrspace(1)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK-NOT: store i32 702, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 702, ptr addrspace(3)
; CHECK-NOT: store i32 702, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @outlined(ptr %context) noinline {
  %second = getelementptr inbounds i8, ptr %context, i64 8
  %a = load ptr, ptr %context
  %b = load ptr, ptr %second
  store i32 701, ptr %a
  store i32 702, ptr %b
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %context = alloca { ptr, ptr }, addrspace(5)
  %second = getelementptr inbounds i8, ptr addrspace(5) %context, i32 8
  %gf = addrspacecast ptr addrspace(1) %g to ptr
  %lf = addrspacecast ptr addrspace(3) %l to ptr
  store ptr %gf, ptr addrspace(5) %context
  store ptr %lf, ptr addrspace(5) %second
  %flat = addrspacecast ptr addrspace(5) %context to ptr
  call void @outlined(ptr %flat)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; A value computed from a kernel argument and the workgroup id goes down two calls.
; The parameter is inreg on both the definition and the call.
; EXPECT: optimized

; CHECK-DAG: define internal {{.*}}void @{{[^(]*}}(i32 {{[^%]*}}inreg
; CHECK-DAG: call {{.*}}void @{{[^(]*}}(i32 {{[^%]*}}inreg

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define internal void @middle(i64 %x) noinline {
  %y = trunc i64 %x to i32
  call void @sink(i32 %y)
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %x = add i32 %u, %group
  %wide = zext i32 %x to i64
  call void @middle(i64 %wide)
  ret void
}

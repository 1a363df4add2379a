; RUN: %check-case %s %opt -passes=attune

; Only the call site shows that the last two parameters are uniform.
; Inside the callee the divergent parameter is no longer added to either one directly.
; EXPECT: optimized

; CHECK: define internal {{.*}}i32 @{{[^(]*}}(i32 {{[^%]*}}[[D:%[^,]+]], i32 {{[^%]*}}[[A:%[^,]+]], i32 {{[^%]*}}[[B:%[^,)]+]])
; CHECK-NOT: add i32 [[D]], [[A]]{{$}}
; CHECK-NOT: add i32 [[A]], [[D]]{{$}}
; CHECK-NOT: add i32 [[D]], [[B]]{{$}}
; CHECK-NOT: add i32 [[B]], [[D]]{{$}}
; CHECK: ret i32

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal i32 @callee(i32 %d, i32 %u1, i32 %u2) noinline {
  %t = add i32 %d, %u1
  %r = add i32 %t, %u2
  ret i32 %r
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %u1, i32 %u2) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @callee(i32 %d, i32 %u1, i32 %u2)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

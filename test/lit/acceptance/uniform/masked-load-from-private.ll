; RUN: %check-case %s %opt -passes=attune

; An intrinsic that reads the stack is as divergent as a load, even with uniform operands.
; The parameter is not inreg.
; EXPECT: kept

; CHECK-NOT: void @{{[^(]*}}(i32 {{[^%]*}}inreg

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(i1 %second) {
  %slot = alloca <2 x i32>, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %init = insertelement <2 x i32> zeroinitializer, i32 %lane, i64 0
  store <2 x i32> %init, ptr addrspace(5) %slot
  %mask = insertelement <2 x i1> splat (i1 true), i1 %second, i64 1
  %v = call <2 x i32> @llvm.masked.load.v2i32.p5(ptr addrspace(5) %slot, i32 8, <2 x i1> %mask, <2 x i32> zeroinitializer)
  %x = extractelement <2 x i32> %v, i64 0
  call void @sink(i32 %x)
  ret void
}

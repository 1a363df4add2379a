; RUN: %check-case %s %opt -passes=attune

; A stack address is the same in every lane, but each lane has its own memory behind it.
; Loaded directly or through a flat pointer, the value is not passed inreg.
; EXPECT: kept

; CHECK-NOT: void @{{[^(]*}}(i32 {{[^%]*}}inreg

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global i32 0

define internal void @sink(i32 %x) noinline {
  store volatile i32 %x, ptr addrspace(1) @result
  ret void
}

define internal void @reader(ptr addrspace(5) %p, ptr %flat) noinline {
  %a = load i32, ptr addrspace(5) %p
  call void @sink(i32 %a)
  %b = load i32, ptr %flat
  call void @sink(i32 %b)
  ret void
}

define amdgpu_kernel void @kernel() {
  %slot = alloca i32, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %lane, ptr addrspace(5) %slot
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  call void @reader(ptr addrspace(5) %slot, ptr %flat)
  ret void
}

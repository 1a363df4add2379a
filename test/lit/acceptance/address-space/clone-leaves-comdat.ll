; RUN: %check-case %s %opt -passes=attune

; The linker may discard this module's copy of the group, and with it any private member.
; A private version that the kernel calls is not in the callee's comdat.
; EXPECT: any

; CHECK-NOT: define {{internal|private}} {{.*}} comdat($callee)
; CHECK-NOT: define {{internal|private}} {{.*}}@callee({{.*}} comdat

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

$callee = comdat any

@tile = internal addrspace(3) global i32 poison

define linkonce_odr void @callee(ptr %p) noinline comdat {
  store i32 701, ptr %p
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; An unknown mask may clear aperture bits, and even a low mask turns LDS null (-1) into a
; non-null pointer. Both results are observed, so both masks stay on flat pointers.
; EXPECT: kept

; CHECK-COUNT-2: call {{.*}}ptr @llvm.ptrmask.p0.i64(

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare void @observe(ptr, ptr)

define void @function(ptr addrspace(3) %l, i64 %mask) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  %a = call ptr @llvm.ptrmask.p0.i64(ptr %f, i64 %mask)
  %b = call ptr @llvm.ptrmask.p0.i64(ptr %f, i64 -16)
  call void @observe(ptr %a, ptr %b)
  ret void
}

; RUN: %check-case %s %opt -passes=attune

; The only pointer-typed stores to these two slots are LDS pointers, but one slot is then
; overwritten as an integer and the other by an unknown function. Both stores stay flat.
; EXPECT: kept

; CHECK: store i32 901, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK: store i32 902, ptr {{[%@]|addrspacecast|getelementptr}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare void @unknown(ptr addrspace(5))

define void @function(ptr addrspace(3) %l, ptr %any) {
  %a = alloca ptr, addrspace(5)
  %b = alloca ptr, addrspace(5)
  %lf = addrspacecast ptr addrspace(3) %l to ptr
  store ptr %lf, ptr addrspace(5) %a
  store ptr %lf, ptr addrspace(5) %b
  %bits = ptrtoint ptr %any to i64
  store i64 %bits, ptr addrspace(5) %a
  call void @unknown(ptr addrspace(5) %b)
  %pa = load ptr, ptr addrspace(5) %a
  %pb = load ptr, ptr addrspace(5) %b
  store i32 901, ptr %pa
  store i32 902, ptr %pb
  ret void
}

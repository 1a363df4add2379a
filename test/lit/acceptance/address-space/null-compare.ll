; RUN: %check-case %s %opt -passes=attune

; Flat null becomes -1 in LDS, whereas `ptr addrspace(3) null` is the valid address 0.
; The store uses addrspace(3), and the guard is never a test against that constant.
; EXPECT: optimized

; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK-NOT: icmp {{.*}}addrspace(3) {{(%[^ ]+, )?}}null
; CHECK: store i32 701, ptr addrspace(3)
; CHECK-NOT: store i32 701, ptr {{[%@]|addrspacecast|getelementptr}}
; CHECK-NOT: icmp {{.*}}addrspace(3) {{(%[^ ]+, )?}}null

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal void @callee(ptr %p) noinline {
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %exit, label %set
set:
  store i32 701, ptr %p
  br label %exit
exit:
  ret void
}

define void @function(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %f)
  ret void
}

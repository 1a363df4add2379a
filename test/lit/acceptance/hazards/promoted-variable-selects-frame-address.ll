; RUN: %check-case %s %opt -passes=attune

; Converting @callee's parameter makes %mode scalar. The select between two frame addresses
; must not become a scalar one.
; EXPECT: kept

; CHECK-NOT: icmp eq i32 %wanted, 0{{(.|[[:space:]])*}}select i1 %plain, ptr addrspace(5) %up, ptr addrspace(5) %down{{$}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@setting = addrspace(4) externally_initialized constant i32 0

define internal void @callee(ptr addrspace(5) %state, i32 %n) noinline {
  %count = getelementptr inbounds i8, ptr addrspace(5) %state, i32 4
  store i32 %n, ptr addrspace(5) %count
  ret void
}

define i32 @function(i32 %n, i32 %at) {
  %state = alloca [2 x i32], addrspace(5)
  %up = alloca [40 x i32], addrspace(5)
  %down = alloca [40 x i32], addrspace(5)
  %wanted = load i32, ptr addrspace(4) @setting
  store i32 %wanted, ptr addrspace(5) %state
  call void @callee(ptr addrspace(5) %state, i32 %n)
  %count = getelementptr inbounds i8, ptr addrspace(5) %state, i32 4
  %i = load i32, ptr addrspace(5) %count
  %u = getelementptr inbounds i32, ptr addrspace(5) %up, i32 %i
  store i32 1, ptr addrspace(5) %u
  %d = getelementptr inbounds i32, ptr addrspace(5) %down, i32 %i
  store i32 2, ptr addrspace(5) %d
  %mode = load i32, ptr addrspace(5) %state
  %plain = icmp eq i32 %mode, 0
  %row = select i1 %plain, ptr addrspace(5) %up, ptr addrspace(5) %down
  %e = getelementptr inbounds i32, ptr addrspace(5) %row, i32 %at
  %v = load i32, ptr addrspace(5) %e
  ret i32 %v
}

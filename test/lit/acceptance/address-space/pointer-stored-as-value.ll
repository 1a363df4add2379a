; RUN: %check-case %s %opt -passes=attune

; One pointer is both address and value of a store and of an exchange.
; The addresses use addrspace(3); the values stay 64-bit flat pointers.
; EXPECT: optimized

; CHECK: store ptr {{%[^ ]+|addrspacecast \(.*\)}}, ptr addrspace(3)
; CHECK: atomicrmw xchg ptr addrspace(3) {{[^ ]+}}, ptr {{%|addrspacecast}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define internal ptr @callee(ptr %p) noinline {
  store ptr %p, ptr %p
  %next = getelementptr inbounds i8, ptr %p, i64 8
  %old = atomicrmw xchg ptr %next, ptr %next monotonic
  ret ptr %old
}

define ptr @function(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  %r = call ptr @callee(ptr %f)
  ret ptr %r
}

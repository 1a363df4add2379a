; RUN: %check-case %s %opt -passes=attune

; A loop advances a pointer that starts as poison, and a phi merges it with an LDS pointer.
; LLVM 22's InferAddressSpaces leaves a null operand in that phi once the root is known.
; The module stays valid; the store may use addrspace(3) or stay flat.
; EXPECT: any

; CHECK: store i32 701, ptr {{(addrspace\(3\) )?[%@]|(addrspace\(3\) )?(addrspacecast|getelementptr)}}

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i1 @again()

define internal void @callee(ptr %p, i1 %ready) noinline {
entry:
  br i1 %ready, label %join, label %spin
spin:
  %cursor = phi ptr [ poison, %entry ], [ %next, %spin ]
  %next = getelementptr i8, ptr %cursor, i64 4
  %more = call i1 @again()
  br i1 %more, label %spin, label %join
join:
  %q = phi ptr [ %p, %entry ], [ %next, %spin ]
  br i1 %ready, label %write, label %exit
write:
  store i32 701, ptr %q
  br label %exit
exit:
  ret void
}

define void @function(ptr addrspace(3) %l, i1 %ready) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  call void @callee(ptr %f, i1 %ready)
  ret void
}

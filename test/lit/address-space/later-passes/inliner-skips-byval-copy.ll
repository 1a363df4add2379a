; The inliner makes no byval copy for a callee that only reads. So on NVPTX the
; parameter is either not cast to the private space, or pinned, which keeps the
; copy.

; RUN: %{opt-nvptx} -passes='attune<no-by-value>' -o %t.ll
; RUN: opt -passes=inline -S %t.ll | FileCheck %s
; RUN: opt -passes='function-attrs,inline' -S %t.ll | FileCheck %s

define internal i32 @reads(ptr byval([8 x i32]) align 4 %copy, i64 %i) memory(argmem: read) {
  %element = getelementptr inbounds i32, ptr %copy, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

; CHECK-LABEL: @not_cast(
; CHECK-NOT: addrspace(5)
; CHECK: ret i32
define i32 @not_cast(ptr align 4 %original, i64 %i) {
  %v = call i32 @reads(ptr byval([8 x i32]) align 4 %original, i64 %i)
  ret i32 %v
}

define internal i32 @get(ptr %p) noinline memory(argmem: read) {
  %v = load i32, ptr %p
  ret i32 %v
}

define internal i32 @lends(ptr byval([8 x i32]) align 4 %copy) memory(argmem: read) {
  %v = call i32 @get(ptr %copy)
  ret i32 %v
}

; CHECK-LABEL: @pinned(
; CHECK: %[[COPY:.*]] = alloca [8 x i32]
; CHECK: @llvm.launder.invariant.group.p0(ptr {{.*}}%[[COPY]])
; CHECK: call i32 @get(ptr addrspace(5)
define i32 @pinned(ptr align 4 %original) {
  %v = call i32 @lends(ptr byval([8 x i32]) align 4 %original)
  ret i32 %v
}

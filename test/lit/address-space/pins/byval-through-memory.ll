; A byval parameter is pinned where its address is stored, since whoever loads it
; may cast it, and the inliner would skip the copy.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes='default<O3>,default<O3>' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='default<O3>,default<O3>' -S | FileCheck %s --check-prefix=UNPINNED

; CHECK-LABEL: @caller(
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @caller(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)

define internal i32 @get(ptr %box, i64 %i) {
  %p = load ptr, ptr %box
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

define internal i32 @callee(ptr byval([64 x i32]) align 4 %copy, i64 %i) {
  %box = alloca ptr
  store ptr %copy, ptr %box
  %v = call i32 @get(ptr %box, i64 %i)
  ret i32 %v
}

define i32 @caller(ptr align 4 %source, i64 %i) {
  %v = call i32 @callee(ptr byval([64 x i32]) align 4 %source, i64 %i)
  ret i32 %v
}

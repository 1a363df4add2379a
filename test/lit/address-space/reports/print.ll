; print<attune> shows the solved state of each version, and changes nothing.

; RUN: %{opt-amdgpu} -passes='print<attune>' 2> %t.states > %t.ll
; RUN: FileCheck %s --match-full-lines < %t.states
; RUN: %{opt-amdgpu} -passes=verify | diff - %t.ll

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK:      @caller:
; CHECK-NEXT:   %unknown: {unknown}
; CHECK-NEXT:   %either: {global, shared}
; CHECK-NEXT:   %optional: {shared, null}
; CHECK-NEXT:   %far: {shared, out of bounds}
define void @caller(ptr %unknown, i1 %c, i64 %offset) {
  %either = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  %optional = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %far = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %offset
  store i32 0, ptr %either
  call ptr @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call ptr @callee(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}

; CHECK:      @callee:
; CHECK-NEXT:   %p: {global}
; CHECK-NEXT:   result: {global}
; CHECK-NEXT: @callee, clone 1:
; CHECK-NEXT:   %p: {shared}
; CHECK-NEXT:   result: {shared}
define internal ptr @callee(ptr %p) {
  store i32 0, ptr %p
  ret ptr %p
}

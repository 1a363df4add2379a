; The result of an invoke is retyped too. Its generic form exists on the normal
; edge alone, which is split if a phi waits there.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

declare i32 @personality(...)

define internal ptr @callee(ptr %p) {
  ret ptr %p
}

define ptr @caller(i1 %c, ptr %unknown) personality ptr @personality {
entry:
  br i1 %c, label %call, label %join
call:
  ; CHECK:      %result = invoke ptr addrspace(3) @callee(ptr addrspace(3) @tile)
  ; CHECK-NEXT:   to label %[[EDGE:.*]] unwind label %pad
  ; CHECK:      [[EDGE]]:
  ; CHECK-NEXT: %result.generic = addrspacecast ptr addrspace(3) %result to ptr
  %result = invoke ptr @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) to label %join unwind label %pad
join:
  ; CHECK: phi ptr [ %unknown, %entry ], [ %result.generic, %[[EDGE]] ]
  %p = phi ptr [ %unknown, %entry ], [ %result, %call ]
  ret ptr %p
pad:
  landingpad { ptr, i32 } cleanup
  ret ptr null
}

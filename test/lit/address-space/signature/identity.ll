; A retyped function keeps its name, place, linkage, convention and metadata,
; and a call keeps its name, tail marker, bundles and metadata.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

$group = comdat any

; CHECK: define private fastcc ptr addrspace(3) @callee(ptr addrspace(3) %base, i32 %index) unnamed_addr {{.*}}section "hot" comdat($group) align 64 !prof
define private fastcc ptr @callee(ptr %base, i32 %index) unnamed_addr section "hot" comdat($group) align 64 !prof !{!"function_entry_count", i64 7} {
; CHECK-NEXT: start:
start:
  %element = getelementptr inbounds i32, ptr %base, i32 %index
  ret ptr %element
}

; CHECK: define void @group()
define void @group() comdat {
  ; CHECK: %result = tail call fastcc ptr addrspace(3) @callee(ptr addrspace(3) @tile, i32 1) [ "note"(ptr addrspacecast {{.*}}) ], !annotation
  %result = tail call fastcc ptr @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1) [ "note"(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) ], !annotation !{!"kept"}
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %result
  ret void
}

; CHECK: !named = !{[[NAMED:![0-9]+]]}
; CHECK: [[NAMED]] = !{ptr @callee}
!named = !{!0}
!0 = !{ptr @callee}

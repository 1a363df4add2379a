; On NVPTX, an access whose cast would need a pin only for fear of later inlining
; is left to the back end, which does narrow it.

; RUN: %{opt-nvptx} -passes=attune -pass-remarks-output=%t.yaml -o %t.ll
; RUN: FileCheck %s --implicit-check-not=launder < %t.ll
; RUN: FileCheck %s --check-prefix=YAML --implicit-check-not=LeftToBackEnd < %t.yaml
; RUN: llc %{nvptx} < %t.ll | FileCheck %s --check-prefix=PTX

declare void @fill(ptr)

; CHECK: load i32, ptr %element,
; YAML: Name: LeftToBackEnd
; YAML-NEXT: Function: filled_elsewhere
; PTX-LABEL: ) filled_elsewhere(
; PTX: ld.local.b32
define i32 @filled_elsewhere(i64 %i) {
  %local = alloca [64 x i32]
  call void @fill(ptr %local)
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

; CHECK: load i32, ptr %element,
; YAML: Name: LeftToBackEnd
; YAML-NEXT: Function: may_be_inlined
; PTX-LABEL: ) may_be_inlined(
; PTX: ld.local.b32
define i32 @may_be_inlined(ptr byval([64 x i32]) %copy, i64 %i) {
  %element = getelementptr inbounds i32, ptr %copy, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

; CHECK: load i32, ptr addrspace(5)
define i32 @never_inlined(ptr byval([64 x i32]) %copy, i64 %i) noinline {
  %element = getelementptr inbounds i32, ptr %copy, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

; The debug counter picks single rewrites, to bisect a miscompile. Each choice
; gives a valid module.

; RUN: %{opt-amdgpu} -passes=attune -debug-counter=attune-rewrite=0 | FileCheck %s --check-prefix=FIRST
; RUN: %{opt-amdgpu} -passes=attune -debug-counter=attune-rewrite=1 | FileCheck %s --check-prefix=SECOND
; RUN: %{opt-amdgpu} -passes=attune -debug-counter=attune-rewrite=2 | FileCheck %s --check-prefix=THIRD

@tile = internal addrspace(3) global [64 x i32] poison

; FIRST: @callee(ptr %p)
; FIRST: store i32 1, ptr addrspace(3)
; FIRST: store i32 2, ptr %p

; SECOND: @callee(ptr %p)
; SECOND: store i32 1, ptr %p
; SECOND: store i32 2, ptr addrspace(3)

; THIRD: @callee(ptr addrspace(3) %p)
; THIRD: store i32 1, ptr %p.generic
; THIRD: store i32 2, ptr %p.generic
define internal void @callee(ptr %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  ret void
}

define void @caller() {
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

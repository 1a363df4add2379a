; `musttail` ties the prototypes of both sides. The accesses still gain.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: define internal ptr @last(ptr %p)
define internal ptr @last(ptr %p) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret ptr %p
}

; CHECK: define internal ptr @first(ptr %p)
define internal ptr @first(ptr %p) {
  ; CHECK:      %result = musttail call ptr @last(ptr %p)
  ; CHECK-NEXT: ret ptr %result
  %result = musttail call ptr @last(ptr %p)
  ret ptr %result
}

define void @caller() {
  %p = call ptr @first(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  ret void
}

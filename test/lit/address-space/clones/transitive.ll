; Where callers disagree, a whole call tree is specialized. Calls with equal
; spaces share a copy, and one with an unknown pointer keeps a generic version.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: grep '^define internal' %t.amdgpu.ll | count 6
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-clone>' | FileCheck %s --check-prefix=OFF --implicit-check-not=.attune
; RUN: %{opt-nvptx} -passes='attune<no-out-args;clone-budget=0>' | FileCheck %s --check-prefix=OFF --implicit-check-not=.attune

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @caller(ptr %unknown) {
  ; CHECK:      call void [[SHARED:@outer.*]](ptr addrspace(3) @tile)
  ; CHECK-NEXT: call void [[GLOBAL:@outer.*]](ptr addrspace(1) @buffer)
  ; CHECK-NEXT: call void [[SHARED]](ptr addrspace(3) @tile)
  ; CHECK-NEXT: call void @outer{{.*}}(ptr %unknown)
  call void @outer(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @outer(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  call void @outer(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @outer(ptr %unknown)
  ret void
}

define internal void @outer(ptr %p) {
  call void @inner(ptr %p)
  ret void
}

define internal void @inner(ptr %p) {
  ; CHECK-DAG: store i32 0, ptr addrspace(3) %p
  ; CHECK-DAG: store i32 0, ptr addrspace(1) %p
  ; CHECK-DAG: store i32 0, ptr %p
  ; OFF: store i32 0, ptr %p
  store i32 0, ptr %p
  ret void
}

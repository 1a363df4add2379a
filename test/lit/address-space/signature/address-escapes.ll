; An alias, llvm.used, a stored address or a call of another type means unknown
; callers. Such a function stays as it is, and the calls we see get a copy.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --check-prefixes=CHECK,COPY
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --check-prefixes=CHECK,COPY
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-clone>' | FileCheck %s --implicit-check-not=.attune

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: @llvm.used = {{.*}} [ptr @used]
; CHECK: @pointer = {{.*}} ptr @stored{{$}}
; CHECK: @alias = {{.*}} ptr @aliased{{$}}
@llvm.used = appending global [1 x ptr] [ptr @used], section "llvm.metadata"
@pointer = addrspace(1) global ptr @stored
@alias = alias void (ptr), ptr @aliased

; CHECK: @aliased(ptr %p)
define internal void @aliased(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; CHECK: @used(ptr %p)
define internal void @used(ptr %p) {
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

; CHECK: @stored(ptr %p)
define internal void @stored(ptr %p) {
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}

; CHECK: @miscalled(ptr %p)
define internal void @miscalled(ptr %p) {
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

define void @caller(ptr %unknown) {
  ; COPY: call void @aliased.attune(ptr addrspace(3) @tile)
  ; COPY: call void @used.attune(ptr addrspace(3) @tile)
  ; COPY: call void @stored.attune(ptr addrspace(3) @tile)
  ; COPY: call void @miscalled.attune(ptr addrspace(3) @tile)
  call void @aliased(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @used(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @stored(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @miscalled(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; CHECK: call void @miscalled(ptr %unknown, i32 0)
  call void @miscalled(ptr %unknown, i32 0)
  ret void
}

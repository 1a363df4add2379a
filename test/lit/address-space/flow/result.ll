; A result has a space if all returned values do, and if that body is the one
; that runs. Only a function whose callers are all known is retyped.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: define internal ptr addrspace(3) @internal()
define internal ptr @internal() {
  ret ptr addrspacecast (ptr addrspace(3) @tile to ptr)
}

; CHECK: define ptr @exported()
define ptr @exported() {
  ret ptr addrspacecast (ptr addrspace(3) @tile to ptr)
}

define weak ptr @weak() {
  ret ptr addrspacecast (ptr addrspace(3) @tile to ptr)
}

define internal ptr @two_returns(i1 %c) {
  br i1 %c, label %shared, label %global
shared:
  ret ptr addrspacecast (ptr addrspace(3) @tile to ptr)
global:
  ret ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
}

declare ptr @declared()
declare ptr @identity(ptr returned)

define void @caller(i1 %c) {
  %internal = call ptr @internal()
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %internal
  %exported = call ptr @exported()
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %exported
  %weak = call ptr @weak()
  ; CHECK: store i32 3, ptr %weak,
  store i32 3, ptr %weak
  %mixed = call ptr @two_returns(i1 %c)
  ; CHECK: store i32 4, ptr %mixed,
  store i32 4, ptr %mixed
  %declared = call ptr @declared()
  ; CHECK: store i32 5, ptr %declared,
  store i32 5, ptr %declared
  %same = call ptr @identity(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ; CHECK: store i32 6, ptr addrspace(1)
  store i32 6, ptr %same
  ret void
}

; A variable gets `align` only if LLVM assumes more than its type has.

; REDEFINE: %{target} = %{nvptx}
; RUN: %{guard} | FileCheck %s

; CHECK: @large = {{.*}} undef, align 16
; CHECK: @small = {{.*}} undef{{$}}
; CHECK: @stated = {{.*}} undef, align 4
; CHECK: @dynamic = {{.*}} [0 x float]{{$}}
@large = internal addrspace(3) global [256 x float] undef
@small = internal addrspace(3) global [2 x float] undef
@stated = internal addrspace(3) global [256 x float] undef, align 4
@dynamic = external addrspace(3) global [0 x float]

define void @function() {
  ret void
}

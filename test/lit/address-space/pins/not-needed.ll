; A pin hides its object from SROA, so there is none where LLVM has nothing to
; put in the object's place.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --implicit-check-not=launder
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --implicit-check-not=launder

@table = external addrspace(1) constant [64 x i32]

; A retyped parameter refuses any other pointer.
; CHECK-LABEL: @retyped(ptr addrspace(5) %p)
define internal void @retyped(ptr %p) {
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @never_copied(
; CHECK: load i32, ptr addrspace(5)
define i32 @never_copied() {
  %local.stack = alloca [64 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @retyped(ptr %local)
  %v = load i32, ptr %local
  ret i32 %v
}

; CHECK-LABEL: @copy_of_variable(
; CHECK: load i32, ptr addrspace(5)
define i32 @copy_of_variable(i32 %i) {
  %local.stack = alloca [64 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @llvm.memcpy.p0.p1.i64(ptr %local, ptr addrspace(1) @table, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %local, i32 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; No inlining can show that the source never changes.
; CHECK-LABEL: @never_inlined(
; CHECK: load i32, ptr addrspace(5)
define i32 @never_inlined(ptr %source, i32 %i) noinline {
  %local.stack = alloca [64 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %source, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %local, i32 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; SROA will delete this copy, unless a pin hides it.
; CHECK-LABEL: @read_at_fixed_offsets(
define i32 @read_at_fixed_offsets(ptr %source) {
  %local.stack = alloca [64 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %source, i64 256, i1 false)
  %v = load i32, ptr %local
  ret i32 %v
}

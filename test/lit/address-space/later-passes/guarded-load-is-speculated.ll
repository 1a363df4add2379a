; LLVM sees through a cast that a pointer is dereferenceable, and would hoist a
; narrowed load above the test that proves its space.

; RUN: %{check-amdgpu}
; RUN: opt -O2 -S %t.amdgpu.ll | FileCheck %s --check-prefix=LATER

; LATER-LABEL: @read(
; LATER-NOT: load
; LATER: br i1 %shared
; LATER: load i32, ptr addrspace(3)
define i32 @read(ptr noundef align 4 dereferenceable(4) %p) {
entry:
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  br i1 %shared, label %then, label %join
then:
  ; CHECK: %p.tested = call ptr @llvm.ptr.annotation.p0.p0(ptr %p,
  ; CHECK: load i32, ptr addrspace(3) %p.tested.shared
  %v = load i32, ptr %p
  br label %join
join:
  %r = phi i32 [ %v, %then ], [ 0, %entry ]
  ret i32 %r
}

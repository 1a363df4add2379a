; A store beside the copy does not spare the pin, since it may turn out dead.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: opt -passes='default<O3>,default<O3>' -S %t.ll | FileCheck %s
; RUN: %{unpin} %t.ll | opt -passes='default<O3>,default<O3>' -S | FileCheck %s --check-prefix=UNPINNED

; CHECK-LABEL: @caller(
; CHECK-NOT: addrspacecast ptr %source
; CHECK: load i32, ptr addrspace(5)
; UNPINNED-LABEL: @caller(
; UNPINNED: addrspacecast ptr %source to ptr addrspace(5)

define internal i32 @callee(ptr %source, i64 %i, i1 %patch) {
  %local = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %local, ptr align 4 %source, i64 256, i1 false)
  br i1 %patch, label %write, label %read
write:
  store i32 0, ptr %local
  br label %read
read:
  %element = getelementptr inbounds i32, ptr %local, i64 %i
  %v = load i32, ptr %element
  ret i32 %v
}

define i32 @caller(ptr noalias readonly align 4 dereferenceable(256) %source, i64 %i) {
  %v = call i32 @callee(ptr %source, i64 %i, i1 false)
  ret i32 %v
}

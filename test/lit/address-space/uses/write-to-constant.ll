; No write moves to the constant space, even in code that never runs. Nor is a
; parameter that reaches one retyped, since later passes would follow the cast.

; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s
; RUN: %{opt-amdgpu} -passes=attune,infer-address-spaces | %{llc-amdgpu} -o %t.s

@table = addrspace(4) constant [64 x i32] zeroinitializer

; CHECK: @write(ptr %p)
define internal void @write(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ; CHECK: atomicrmw add ptr %p,
  atomicrmw add ptr %p, i32 1 monotonic
  ; CHECK: @llvm.memset.p0.i64(ptr %p,
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)
  ret void
}

; CHECK: @read_and_maybe_write(ptr %p, i1 %c)
define internal i32 @read_and_maybe_write(ptr %p, i1 %c) {
  ; CHECK: load i32, ptr addrspace(4)
  %v = load i32, ptr %p
  br i1 %c, label %write, label %done
write:
  call void @write(ptr %p)
  br label %done
done:
  ret i32 %v
}

define i32 @caller() {
  %v = call i32 @read_and_maybe_write(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 false)
  ret i32 %v
}

; A memcpy gains only if both sides are aligned, and a memset if its one is.

; RUN: %{check}

; CHECK: %to = alloca [8 x i32], align 16
; CHECK: %other = alloca [8 x i32], align 4
; CHECK: %cleared = alloca [8 x i32], align 16
; CHECK: memcpy{{.*}}(ptr align 16 %to, ptr align 16 %aligned,
; CHECK: memcpy{{.*}}(ptr align 4 %other, ptr align 4 %any,
; CHECK: memset{{.*}}(ptr align 16 %cleared,
define void @copies(ptr align 16 %aligned, ptr %any) {
  %to = alloca [8 x i32], align 4
  %other = alloca [8 x i32], align 4
  %cleared = alloca [8 x i32], align 4
  call void @llvm.memcpy(ptr align 4 %to, ptr align 4 %aligned, i64 32, i1 false)
  call void @llvm.memcpy(ptr align 4 %other, ptr align 4 %any, i64 32, i1 false)
  call void @llvm.memset(ptr align 4 %cleared, i8 0, i64 32, i1 false)
  ret void
}

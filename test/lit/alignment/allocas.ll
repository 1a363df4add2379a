; An alloca is raised only if an access gains, and only as far as that access needs.

; RUN: %{check}

declare void @escape(ptr)

define internal i64 @sum(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

; CHECK-LABEL: @caller(
; CHECK: %passed = alloca [8 x i64], align 16
; CHECK: %paired = alloca [8 x i32], align 8
; CHECK: %apart = alloca [8 x i32], align 4
; CHECK: %volatile = alloca [8 x i32], align 4
define void @caller() {
  %passed = alloca [8 x i64], align 8
  %paired = alloca [8 x i32], align 4
  %apart = alloca [8 x i32], align 4
  %volatile = alloca [8 x i32], align 4
  call i64 @sum(ptr %passed)
  %paired.1 = getelementptr i32, ptr %paired, i32 1
  store i32 0, ptr %paired
  store i32 1, ptr %paired.1
  %apart.5 = getelementptr i32, ptr %apart, i32 5
  store i32 0, ptr %apart
  store i32 1, ptr %apart.5
  store volatile <4 x i32> zeroinitializer, ptr %volatile, align 4
  ret void
}

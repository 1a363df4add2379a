; Nothing is claimed where one source may be less aligned, and a remark says which.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

; CHECK: UnalignedOffset: this access cannot be widened: the getelementptr in `caller` may add
define internal i64 @disagreeing(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

; CHECK: UnknownCaller: {{.*}} parameter 1 of `exported` comes from an unknown caller
define i64 @exported(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

; CHECK: UndeclaredAlignment: {{.*}} parameter 1 of `copied` promises no more alignment
define internal i64 @copied(ptr byval([2 x i64]) align 8 %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

; CHECK: ReplaceableCallee: {{.*}} the call to `replaceable`
define internal i64 @returned(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

define weak ptr @replaceable(ptr align 16 %p) {
  ret ptr %p
}

define void @caller(ptr align 16 %base) {
  %half = getelementptr i8, ptr %base, i32 8
  call i64 @disagreeing(ptr %base)
  call i64 @disagreeing(ptr %half)
  call i64 @exported(ptr %base)
  call i64 @copied(ptr byval([2 x i64]) align 8 %base)
  %any = call ptr @replaceable(ptr %base)
  call i64 @returned(ptr %any)
  ret void
}

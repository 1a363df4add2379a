; The variables of a function that must not be optimized keep their alignment.

; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s

; CHECK: FixedAlignment: {{.*}} a local variable in `caller` is not Attune's to raise
define internal i64 @sum(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

define i64 @caller() noinline optnone {
  %row = alloca [8 x i64], align 8
  %sum = call i64 @sum(ptr %row)
  ret i64 %sum
}

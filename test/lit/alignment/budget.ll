; Without the budget to find the sources, nothing is claimed.

; RUN: %{opt} -passes='attune<work-budget=1>' | not grep 'align 16'
; RUN: %{opt} -passes='attune<no-out-args>' | grep 'align 16'

define internal i64 @sum(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

define i64 @caller() {
  %row = alloca [8 x i64], align 8
  %sum = call i64 @sum(ptr %row)
  ret i64 %sum
}

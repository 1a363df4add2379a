; The result of a recursive call is hidden only if its function always returns one instruction.

; RUN: %{guard} | FileCheck %s
; RUN: %{stable}

; CHECK-LABEL: @one_sum(
; CHECK:       store i32 %inner.hidden
define i32 @one_sum(ptr %out, i32 %depth) {
entry:
  %own = add i32 %depth, 3
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %deeper, label %end
deeper:
  %less = add i32 %depth, -1
  %inner = call i32 @one_sum(ptr %out, i32 %less)
  store i32 %inner, ptr %out
  br label %end
end:
  ret i32 %own
}

; CHECK-LABEL: @two_results(
; CHECK-NOT:   asm
define i32 @two_results(i32 %depth) {
entry:
  %more = icmp ne i32 %depth, 0
  br i1 %more, label %deeper, label %end
deeper:
  %less = add i32 %depth, -1
  %inner = call i32 @two_results(i32 %less)
  %product = mul i32 %inner, %depth
  br label %end
end:
  %result = phi i32 [ 1, %entry ], [ %product, %deeper ]
  ret i32 %result
}

; Outside the recursion, LLVM leaves the result alone.
define i32 @caller(ptr %out) {
  %sum = call i32 @one_sum(ptr %out, i32 4)
  ret i32 %sum
}

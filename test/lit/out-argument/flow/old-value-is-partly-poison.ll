; A wide store that does not run must not spread the poison of one of the
; caller's fields to another.

; RUN: %{refused-x86}
; RUN: %{opt-x86} -passes='attune,function(instsimplify)' | FileCheck %s

; WHY: MixedTypes: parameter 1 of `f`
define internal void @f(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  call void @llvm.memset(ptr %out, i8 0, i64 8, i1 false)
  br label %done
done:
  ret void
}

; CHECK-LABEL: @call_f(
; CHECK-NOT: i64 poison
; CHECK: ret i32
define i32 @call_f(i1 %c) {
  %v = alloca { i32, i32 }
  store { i32, i32 } { i32 6, i32 poison }, ptr %v
  call void @f(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; The barrier is a side effect, so the callee and its callers no longer claim to have none.

; RUN: %{check}

; CHECK:      Function Attrs: convergent noinline nomerge memory(inaccessiblemem: readwrite)
; CHECK-NEXT: define internal i32 @square(i32 inreg %u)
define internal i32 @square(i32 %u) noinline nosync speculatable memory(none) {
  %r = mul i32 %u, %u
  ret i32 %r
}

; CHECK:      Function Attrs: convergent memory(inaccessiblemem: readwrite)
; CHECK-NEXT: define i32 @caller(
define i32 @caller(i32 inreg %u) nosync memory(none) {
  %r = call i32 @square(i32 %u)
  ret i32 %r
}

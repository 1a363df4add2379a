; A variable stays in memory if one parameter writes what another accesses.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY: MayBeObserved: parameter 1 of `f`
define internal i32 @f(ptr %out, ptr %in) {
  store i32 1, ptr %out
  %r = load i32, ptr %in
  ret i32 %r
}

define i32 @caller() {
  %v = alloca i32
  %r = call i32 @f(ptr %v, ptr %v)
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller()
  %bad0 = icmp ne i32 %got0, 1
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

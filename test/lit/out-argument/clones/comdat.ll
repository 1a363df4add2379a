; A converted copy leaves the comdat of its original.

; RUN: %{check-x86}

$f = comdat any

; CHECK-DAG: define weak_odr void @f(ptr %out) comdat
; CHECK-DAG: define internal i32 @f.{{[^ ]*}}(){{( unnamed_addr)?}} {
define weak_odr void @f(ptr %out) comdat {
  store i32 1, ptr %out
  ret void
}

define i32 @call_f() {
  %v = alloca i32
  call void @f(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

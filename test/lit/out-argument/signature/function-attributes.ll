; Function attributes stay, but for those that describe an allocation.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal { ptr, i32 } @f(i64 %n) #[[KEPT:[0-9]+]]
define internal ptr @f(ptr %out, i64 %n) noinline nounwind allocsize(1) allockind("alloc") "alloc-family"="mine" "note"="kept" {
  store i32 1, ptr %out
  ret ptr null
}

define i32 @call_f(i64 %n) {
  %v = alloca i32
  call ptr @f(ptr %v, i64 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK: attributes #[[KEPT]] = { noinline nounwind "note"="kept"

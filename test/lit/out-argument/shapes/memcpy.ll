; A small memcpy takes its types from the variable on its other side.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

@pair = internal constant { i32, float } { i32 4, float 2.0 }

; CHECK-LABEL: define internal { i32, float } @from_constant()
define internal void @from_constant(ptr %out) {
  call void @llvm.memcpy(ptr %out, ptr @pair, i64 8, i1 false)
  ret void
}

define i32 @call_from_constant() {
  %v = alloca { i32, float }
  call void @from_constant(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { ptr, i64 } @from_local()
define internal void @from_local(ptr %out) {
  %t = alloca { ptr, i64 }
  store { ptr, i64 } { ptr @pair, i64 3 }, ptr %t
  call void @llvm.memcpy(ptr %out, ptr %t, i64 16, i1 false)
  ret void
}

define ptr @call_from_local() {
  %v = alloca { ptr, i64 }
  call void @from_local(ptr %v)
  %r = load ptr, ptr %v
  ret ptr %r
}

; CHECK-LABEL: define internal i32 @to_local(i32 %out.in)
define internal void @to_local(ptr %out) {
  %t = alloca i32
  call void @llvm.memcpy(ptr %t, ptr %out, i64 4, i1 false)
  %a = load i32, ptr %t
  %b = add i32 %a, 1
  store i32 %b, ptr %out
  ret void
}

define i32 @call_to_local() {
  %v = alloca i32
  store i32 4, ptr %v
  call void @to_local(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_from_constant()
  %bad0 = icmp ne i32 %got0, 4
  %got1 = call ptr @call_from_local()
  %bad1 = icmp ne ptr %got1, @pair
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_to_local()
  %bad2 = icmp ne i32 %got2, 5
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

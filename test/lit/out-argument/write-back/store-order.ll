; Of two outputs that may be the same memory, only the one that is stored last
; can wait.

; REDEFINE: %{options} = no-clone
; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal i32 @f(ptr {{.*}}%b)
define internal void @f(ptr %a, ptr %b) {
  store i32 2, ptr %b
  store i32 1, ptr %a
  ret void
}

@global = global i32 0

; CHECK: %b{{.*}} = alloca
define i32 @caller() {
  %a = alloca i32
  %b = alloca i32
  call void @f(ptr %a, ptr %b)
  call void @f(ptr @global, ptr @global)
  %r = load i32, ptr @global
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller()
  %bad0 = icmp ne i32 %got0, 1
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

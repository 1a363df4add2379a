; Recursion converts, and needs no old value if every way out stores.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @down(i32 %n)
define internal void @down(ptr %out, i32 %n) {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %base, label %step
base:
  store i32 1, ptr %out
  ret void
step:
  %m = sub i32 %n, 1
  call void @down(ptr %out, i32 %m)
  ret void
}

define i32 @call_down(i32 %n) {
  %v = alloca i32
  call void @down(ptr %v, i32 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @sum(i32 %n, i32 %out.in)
define internal void @sum(ptr %out, i32 %n) {
  %c = icmp ne i32 %n, 0
  br i1 %c, label %then, label %done
then:
  %a = load i32, ptr %out
  %b = add i32 %a, %n
  store i32 %b, ptr %out
  %m = sub i32 %n, 1
  call void @sum(ptr %out, i32 %m)
  br label %done
done:
  ret void
}

define i32 @call_sum(i32 %n) {
  %v = alloca i32
  store i32 0, ptr %v
  call void @sum(ptr %v, i32 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @own_variable(i32 %n)
define internal void @own_variable(ptr %out, i32 %n) {
  %t = alloca i32
  store i32 1, ptr %out
  %c = icmp ne i32 %n, 0
  br i1 %c, label %then, label %done
then:
  %m = sub i32 %n, 1
  call void @own_variable(ptr %t, i32 %m)
  %a = load i32, ptr %t
  %b = mul i32 %a, %n
  store i32 %b, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_own_variable(i32 %n) {
  %v = alloca i32
  call void @own_variable(ptr %v, i32 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_down(i32 3)
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_sum(i32 4)
  %bad1 = icmp ne i32 %got1, 10
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_own_variable(i32 4)
  %bad2 = icmp ne i32 %got2, 24
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

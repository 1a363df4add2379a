; A store in a loop is certain only if the loop must run.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @do_while(i32 %n)
define internal void @do_while(ptr %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  store i32 %i, ptr %out
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %loop, label %done
done:
  ret void
}

define i32 @call_do_while(i32 %n) {
  %v = alloca i32
  call void @do_while(ptr %v, i32 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @while(i32 %n, i32 %out.in)
define internal void @while(ptr %out, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %c = icmp ult i32 %i, %n
  br i1 %c, label %loop, label %done
loop:
  store i32 %i, ptr %out
  %j = add i32 %i, 1
  br label %test
done:
  ret void
}

define i32 @call_while(i32 %n) {
  %v = alloca i32
  store i32 9, ptr %v
  call void @while(ptr %v, i32 %n)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_do_while(i32 4)
  %bad0 = icmp ne i32 %got0, 3
  %got1 = call i32 @call_while(i32 4)
  %bad1 = icmp ne i32 %got1, 3
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_while(i32 0)
  %bad2 = icmp ne i32 %got2, 9
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

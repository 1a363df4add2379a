; A field that some path does not write keeps its old value, which is passed in.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @maybe(i1 %c, i32 %out.in)
define internal void @maybe(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @call_maybe(
; CHECK-NEXT: call i32 @maybe(i1 %c, i32 9)
define i32 @call_maybe(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  call void @maybe(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal i32 @default_first(i1 %c)
define internal void @default_first(ptr %out, i1 %c) {
  store i32 0, ptr %out
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_default_first(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  call void @default_first(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i32, float } @one_of_two(i1 %c, i32 %out.in)
define internal void @one_of_two(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  %p = getelementptr i8, ptr %out, i64 4
  store float 1.0, ptr %p
  ret void
}

define i32 @call_one_of_two(i1 %c) {
  %v = alloca { i32, float }
  store i32 9, ptr %v
  call void @one_of_two(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_maybe(i1 true)
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_maybe(i1 false)
  %bad1 = icmp ne i32 %got1, 9
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_default_first(i1 true)
  %bad2 = icmp ne i32 %got2, 1
  %any2 = or i1 %any1, %bad2
  %got3 = call i32 @call_default_first(i1 false)
  %bad3 = icmp ne i32 %got3, 0
  %any3 = or i1 %any2, %bad3
  %got4 = call i32 @call_one_of_two(i1 true)
  %bad4 = icmp ne i32 %got4, 1
  %any4 = or i1 %any3, %bad4
  %got5 = call i32 @call_one_of_two(i1 false)
  %bad5 = icmp ne i32 %got5, 9
  %any5 = or i1 %any4, %bad5
  %status = zext i1 %any5 to i32
  ret i32 %status
}

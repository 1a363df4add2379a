; An sret parameter is an output like any other, and its attribute goes with it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal { i32, float } @whole()
define internal void @whole(ptr sret({ i32, float }) %out) {
  store i32 1, ptr %out
  %p = getelementptr i8, ptr %out, i64 4
  store float 2.0, ptr %p
  ret void
}

define i32 @call_whole() {
  %v = alloca { i32, float }
  call void @whole(ptr sret({ i32, float }) %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal { i8, i32 } @optional(i1 %c, i32 %out.in)
define internal void @optional(ptr sret({ i8, i32 }) %out, i1 %c) {
  store i8 0, ptr %out
  br i1 %c, label %then, label %done
then:
  store i8 1, ptr %out
  %p = getelementptr i8, ptr %out, i64 4
  store i32 5, ptr %p
  br label %done
done:
  ret void
}

define i8 @call_optional(i1 %c) {
  %v = alloca { i8, i32 }
  call void @optional(ptr sret({ i8, i32 }) %v, i1 %c)
  %r = load i8, ptr %v
  ret i8 %r
}

define i32 @main() {
  %got0 = call i32 @call_whole()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i8 @call_optional(i1 true)
  %bad1 = icmp ne i8 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %got2 = call i8 @call_optional(i1 false)
  %bad2 = icmp ne i8 %got2, 0
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}

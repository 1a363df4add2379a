; The callers that gain get a converted copy, and the others keep the pointer.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

define internal void @f(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

@global = global i32 5

define i32 @caller(i1 %c) {
  %v = alloca i32
  store i32 9, ptr %v
  ; CHECK: call i32 @f{{.*}}(i1 %c, i32 9)
  call void @f(ptr %v, i1 %c)
  ; CHECK: call void @f{{.*}}(ptr {{.*}}@global{{.*}}, i1 %c)
  call void @f(ptr @global, i1 %c)
  %a = load i32, ptr %v
  %b = load i32, ptr @global
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @caller(i1 false)
  %bad0 = icmp ne i32 %got0, 14
  %got1 = call i32 @caller(i1 true)
  %bad1 = icmp ne i32 %got1, 2
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

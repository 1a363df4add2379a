; A variable is never null. A caller that passes null keeps the function that
; tests for it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-LABEL: define internal i32 @guarded(
define internal void @guarded(ptr %out) {
  ; CHECK-NOT: icmp
  %c = icmp ne ptr %out, null
  ; CHECK: ret i32
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_guarded() {
  %v = alloca i32
  call void @guarded(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define internal void @optional(ptr %out) {
  %c = icmp ne ptr %out, null
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: @both(
; CHECK-NEXT: call void @optional{{.*}}(ptr {{.*}}null
; CHECK-NEXT: call i32 @optional
define i32 @both() {
  %v = alloca i32
  call void @optional(ptr null)
  call void @optional(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_guarded()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @both()
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %status = zext i1 %any1 to i32
  ret i32 %status
}

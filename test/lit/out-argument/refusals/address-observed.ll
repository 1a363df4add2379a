; The function must not look at the address itself.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: AddressObserved: parameter 1 of `stored`
define internal void @stored(ptr %out, ptr %q) {
  store i32 1, ptr %out
  store ptr %out, ptr %q
  ret void
}

define i32 @call_stored(ptr %q) {
  %v = alloca i32
  call void @stored(ptr %v, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: AddressObserved: parameter 1 of `returned`
define internal ptr @returned(ptr %out) {
  store i32 1, ptr %out
  ret ptr %out
}

define i32 @call_returned() {
  %v = alloca i32
  call ptr @returned(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: AddressObserved: parameter 1 of `converted`
define internal void @converted(ptr %out) {
  %a = ptrtoint ptr %out to i32
  store i32 %a, ptr %out
  ret void
}

define i32 @call_converted() {
  %v = alloca i32
  call void @converted(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: AddressObserved: parameter 1 of `compared`
define internal void @compared(ptr %out, ptr %q) {
  %c = icmp eq ptr %out, %q
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_compared(ptr %q) {
  %v = alloca i32
  call void @compared(ptr %v, ptr %q)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: AddressObserved: parameter 1 of `null_is_valid`
define internal void @null_is_valid(ptr %out) null_pointer_is_valid {
  %c = icmp ne ptr %out, null
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_null_is_valid() {
  %v = alloca i32
  call void @null_is_valid(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

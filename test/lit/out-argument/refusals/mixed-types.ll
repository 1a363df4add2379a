; No integer can stand for a pointer, or for a type with padding bits.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: MixedTypes: parameter 1 of `pointer_or_integer`
define internal void @pointer_or_integer(ptr %out, ptr %q, i1 %c) {
  store ptr %q, ptr %out
  br i1 %c, label %then, label %done
then:
  store i64 1, ptr %out
  br label %done
done:
  ret void
}

define i64 @call_pointer_or_integer(ptr %q, i1 %c) {
  %v = alloca i64
  call void @pointer_or_integer(ptr %v, ptr %q, i1 %c)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: MixedTypes: parameter 1 of `half_a_pointer`
define internal void @half_a_pointer(ptr %out, ptr %q) {
  store ptr %q, ptr %out
  store i32 1, ptr %out
  ret void
}

define i64 @call_half_a_pointer(ptr %q) {
  %v = alloca i64
  call void @half_a_pointer(ptr %v, ptr %q)
  %r = load i64, ptr %v
  ret i64 %r
}

; WHY-DAG: MixedTypes: parameter 1 of `bit_or_byte`
define internal void @bit_or_byte(ptr %out, i1 %c) {
  store i1 true, ptr %out
  br i1 %c, label %then, label %done
then:
  store i8 2, ptr %out
  br label %done
done:
  ret void
}

define i8 @call_bit_or_byte(i1 %c) {
  %v = alloca i8
  call void @bit_or_byte(ptr %v, i1 %c)
  %r = load i8, ptr %v
  ret i8 %r
}

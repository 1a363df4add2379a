; Remarks count from parameter 1, and a parameter that is only read is never
; missed.

; RUN: %{why-amdgpu}
; RUN: %{why-nvptx}
; RUN: %{why-x86}
; RUN: not grep "parameter 1 of .reader" %t.x86.yaml
; RUN: attune-opt -mtriple=x86_64-unknown-linux-gnu --explain-all %s | FileCheck %s --check-prefix=EXPLAIN

; WHY-DAG: ConvertedOutput: parameter 1 of `converted` is now {{.*}}1{{.*}} in and 1 out
define internal void @converted(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_converted(i1 %c) {
  %v = alloca i32
  call void @converted(ptr %v, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VolatileOrAtomic: parameter 1 of `kept` stays a pointer: an access through it is volatile or atomic
; EXPLAIN: volatile or atomic
define internal void @kept(ptr %out) {
  store volatile i32 1, ptr %out
  ret void
}

define i32 @call_kept() {
  %v = alloca i32
  call void @kept(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define internal void @reader(ptr readonly %out) {
  load volatile i32, ptr %out
  ret void
}

define i32 @call_reader() {
  %v = alloca i32
  call void @reader(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

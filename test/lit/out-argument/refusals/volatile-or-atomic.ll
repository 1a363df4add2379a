; A volatile or atomic access must reach memory.

; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: VolatileOrAtomic: parameter 1 of `volatile_store`
define internal void @volatile_store(ptr %out) {
  store volatile i32 1, ptr %out
  ret void
}

define i32 @call_volatile_store() {
  %v = alloca i32
  call void @volatile_store(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VolatileOrAtomic: parameter 1 of `atomic_load`
define internal void @atomic_load(ptr %out) {
  load atomic i32, ptr %out unordered, align 4
  store i32 1, ptr %out
  ret void
}

define i32 @call_atomic_load() {
  %v = alloca i32
  call void @atomic_load(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VolatileOrAtomic: parameter 1 of `rmw`
define internal void @rmw(ptr %out) {
  atomicrmw add ptr %out, i32 1 monotonic
  ret void
}

define i32 @call_rmw() {
  %v = alloca i32
  call void @rmw(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: VolatileOrAtomic: parameter 1 of `volatile_fill`
define internal void @volatile_fill(ptr %out) {
  call void @llvm.memset(ptr %out, i8 0, i64 4, i1 true)
  ret void
}

define i32 @call_volatile_fill() {
  %v = alloca i32
  call void @volatile_fill(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; A store to a caller's memory cannot wait for a return that may never come.

; REDEFINE: %{options} = no-clone
; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

declare void @throws() memory(none) willreturn
declare void @hangs() memory(none) nounwind

; WHY-DAG: MayBeObserved: parameter 1 of `unwinds`
define internal void @unwinds(ptr %out) {
  store i32 1, ptr %out
  call void @throws()
  ret void
}

define i32 @call_unwinds(ptr %mem) {
  %v = alloca i32
  call void @unwinds(ptr %v)
  call void @unwinds(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MayBeObserved: parameter 1 of `stops`
define internal void @stops(ptr %out) {
  store i32 1, ptr %out
  call void @hangs()
  ret void
}

define i32 @call_stops(ptr %mem) {
  %v = alloca i32
  call void @stops(ptr %v)
  call void @stops(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

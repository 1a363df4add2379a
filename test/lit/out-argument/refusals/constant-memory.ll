; No store to constant memory may appear, even where it cannot run.

; REDEFINE: %{options} = no-clone
; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}

@table = addrspace(4) constant i32 0
@other = addrspace(4) constant i32 1

; WHY-DAG: MayBeObserved: parameter 1 of `f`
define internal void @f(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_f() {
  %v = alloca i32
  call void @f(ptr %v)
  call void @f(ptr addrspacecast (ptr addrspace(4) @table to ptr))
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MayBeObserved: parameter 1 of `selected`
define internal void @selected(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_selected(i1 %c) {
  %v = alloca i32
  call void @selected(ptr %v)
  %either = select i1 %c, ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr addrspacecast (ptr addrspace(4) @other to ptr)
  call void @selected(ptr %either)
  %r = load i32, ptr %v
  ret i32 %r
}

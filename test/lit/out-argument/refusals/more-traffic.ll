; A caller's memory gets no load or store that the function might not have made.

; REDEFINE: %{options} = no-clone
; RUN: %{refused-amdgpu}
; RUN: %{refused-nvptx}
; RUN: %{refused-x86}

; WHY-DAG: MoreTraffic: parameter 1 of `conditional`
define internal void @conditional(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_conditional(ptr %mem, i1 %c) {
  %v = alloca i32
  call void @conditional(ptr %v, i1 %c)
  call void @conditional(ptr %mem, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MoreTraffic: parameter 1 of `updated`
define internal void @updated(ptr %out) {
  %a = load i32, ptr %out
  %b = add i32 %a, 1
  store i32 %b, ptr %out
  ret void
}

define i32 @call_updated(ptr %mem) {
  %v = alloca i32
  call void @updated(ptr %v)
  call void @updated(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

; WHY-DAG: MoreTraffic: parameter 1 of `guarded`
define internal void @guarded(ptr %out) {
  %c = icmp ne ptr %out, null
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define i32 @call_guarded(ptr %mem) {
  %v = alloca i32
  call void @guarded(ptr %v)
  call void @guarded(ptr %mem)
  %r = load i32, ptr %v
  ret i32 %r
}

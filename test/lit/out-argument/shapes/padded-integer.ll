; An integer with padding bits goes in and out as whole bytes, and leaves no slot.

; RUN: %{check-amdgpu}
; RUN: %if !UnpassableType %{ %{check-nvptx} %}
; RUN: %{check-x86}

; CHECK: define internal { i64, i8 } @f(i65 %x, i1 %c, i64 %out.in, i8 %out.in{{[0-9]+}})
define internal void @f(ptr %out, i65 %x, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i65 %x, ptr %out
  br label %done
done:
  ret void
}

define void @caller(ptr %mem, i1 %c) {
  %v = alloca i65
  %old = load i65, ptr %mem
  store i65 %old, ptr %v
  %x = add i65 %old, 1
  call void @f(ptr %v, i65 %x, i1 %c)
  %r = load i65, ptr %v
  store i65 %r, ptr %mem
  ret void
}

; Where the back end cannot pass a field's type, the pointer or the copy stays.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll && llc %{nvptx} %t.ll -o %t.s
; RUN: FileCheck %s --check-prefix=%if UnpassableType %{KEPT%} %else %{PASSED%} < %t.ll

; KEPT: define internal void @bytes(ptr
; PASSED: define internal <2 x i8> @bytes(
define internal void @bytes(ptr %out, i8 %x) {
  %pair = insertelement <2 x i8> zeroinitializer, i8 %x, i32 0
  store <2 x i8> %pair, ptr %out
  ret void
}

; KEPT: define internal void @floats(ptr {{.*}}%in,
; PASSED: define internal void @floats(ptr %to, <2 x float>
define internal void @floats(ptr byval({ <2 x float>, i32 }) %in, ptr %to) {
  %x = load <2 x float>, ptr %in
  store volatile <2 x float> %x, ptr %to
  ret void
}

define void @caller(ptr %mem, i8 %x) {
  %v = alloca <2 x i8>
  call void @bytes(ptr %v, i8 %x)
  %r = load <2 x i8>, ptr %v
  store <2 x i8> %r, ptr %mem
  call void @floats(ptr byval({ <2 x float>, i32 }) %mem, ptr %mem)
  ret void
}

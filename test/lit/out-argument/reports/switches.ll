; no-out-args turns the conversion off, and no other switch does.

; RUN: %{opt-x86} -passes='attune<no-out-args>' | FileCheck %s --check-prefix=OFF
; RUN: %{opt-amdgpu} -passes='attune<no-out-args>' | FileCheck %s --check-prefix=OFF
; RUN: %{opt-x86} -passes='attune<no-clone>' | FileCheck %s --check-prefix=ON
; RUN: %{opt-amdgpu} -passes='attune<no-address-space>' | FileCheck %s --check-prefix=ON

; OFF: define internal void @f(ptr
; ON:  define internal i32 @f()
define internal void @f(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define i32 @call_f() {
  %v = alloca i32
  call void @f(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; A `spir_func` returns an out argument, if SPIR-V has its type.

; RUN: %{attune} | FileCheck %s

; CHECK: remark: {{.*}} the back end may fail on the type of a field

; CHECK: define internal spir_func float @square(float %x)
define internal spir_func void @square(float %x, ptr %out) {
  %y = fmul float %x, %x
  store float %y, ptr %out
  ret void
}

; CHECK: define internal spir_func void @odd(i24 %x, ptr %out)
define internal spir_func void @odd(i24 %x, ptr %out) {
  store i24 %x, ptr %out
  ret void
}

define spir_kernel void @kernel(ptr addrspace(1) %to, float %x, i24 %n) {
  %a = alloca float
  %b = alloca i24
  call spir_func void @square(float %x, ptr %a)
  call spir_func void @odd(i24 %n, ptr %b)
  %y = load float, ptr %a
  store volatile float %y, ptr addrspace(1) %to
  %m = load i24, ptr %b
  store volatile i24 %m, ptr addrspace(1) %to
  ret void
}

; The kernel's constant keeps @first from calling @trace, and ptxas crashes.

; REQUIRES: ptxas
; XFAIL: !UnreachableRecursion
; RUN: llc %{nvptx} -mattr=+ptx80 %s -o %t.ptx
; RUN: not --crash sh -c 'exec $PTXAS -arch=sm_90 %t.ptx -o %t.cubin'

define internal i32 @trace(ptr %ray, i32 %bounces) noinline {
  %x = load volatile i32, ptr %ray
  %end = icmp eq i32 %bounces, 0
  br i1 %end, label %stop, label %more
stop:
  ret i32 %x
more:
  %less = add i32 %bounces, -1
  %y = call i32 @trace(ptr %ray, i32 %less)
  %product = mul i32 %x, %y
  ret i32 %product
}

define i32 @first(ptr %ray, i32 %bounces) noinline {
  %end = icmp eq i32 %bounces, 0
  br i1 %end, label %stop, label %more
stop:
  ret i32 1
more:
  %y = call i32 @trace(ptr %ray, i32 %bounces)
  ret i32 %y
}

define ptx_kernel void @kernel(ptr %ray) {
  %x = call i32 @first(ptr %ray, i32 0)
  store i32 %x, ptr %ray
  ret void
}

; A call becomes direct if all its targets are known. A function whose address is
; then only compared has no unknown caller left.

; RUN: %opt %{nvptx} -passes=attune -S %s -o %t.ll -pass-remarks-missed=attune 2> %t.why
; RUN: FileCheck %s < %t.ll && llc %{nvptx} %t.ll -o /dev/null
; RUN: FileCheck %s --check-prefix=WHY < %t.why
; RUN: %opt %{nvptx} -passes='attune<no-indirect-calls>' -S %s | not grep '\.address'

@tile = internal addrspace(3) global [64 x i32] poison
@hook = addrspace(1) externally_initialized global ptr @published

; As Rust's `dyn`: the table travels beside the object.
; CHECK: @vtable = {{.*}} @first.address
@vtable = private unnamed_addr constant { i64, ptr } { i64 4, ptr @first }
@other.vtable = private unnamed_addr constant { i64, ptr } { i64 4, ptr @second }

; CHECK-NOT: @published.address
; CHECK-LABEL: define internal void @first(ptr addrspace(3) %p)
define internal void @first(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}

define internal void @second(ptr %p) noinline {
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: define internal void @published(ptr %p)
define internal void @published(ptr %p) noinline {
  store i32 3, ptr %p
  ret void
}

; CHECK-LABEL: @dispatch(
; CHECK: icmp eq {{.*}}@first.address
; CHECK: call void @first(
; CHECK: call void @second(
define internal void @dispatch(ptr %object, ptr %table) noinline {
  %at = getelementptr inbounds i8, ptr %table, i64 8
  %method = load ptr, ptr %at
  call void %method(ptr %object)
  ret void
}

define ptx_kernel void @dynamic(i1 %c) {
  %table = select i1 %c, ptr @vtable, ptr @other.vtable
  call void @dispatch(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %table)
  ret void
}

; CHECK-LABEL: @address_escapes(
; CHECK: call void @published{{.*}}(ptr addrspace(1)
define ptx_kernel void @address_escapes(ptr %p, i1 %c) {
  %f = select i1 %c, ptr @published, ptr null
  call void %f(ptr %p)
  ret void
}

; WHY: stays indirect: not all the functions that it may call are known
; CHECK-LABEL: @from_host(
; CHECK: call void %f(
define ptx_kernel void @from_host(ptr %p) {
  %f = load ptr, ptr addrspace(1) @hook
  call void %f(ptr %p)
  ret void
}

; WHY: stays indirect: it may call a function that has no body here, or another type
; CHECK-LABEL: @other_type(
; CHECK: call void %f(
define ptx_kernel void @other_type(i1 %c) {
  %f = select i1 %c, ptr @published, ptr null
  call void %f(i64 0)
  ret void
}

; WHY: stays indirect: not all
; CHECK-LABEL: @into_a_function(
; CHECK: call void %f(
define ptx_kernel void @into_a_function(ptr %p) {
  %f = getelementptr inbounds i8, ptr @published, i64 16
  call void %f(ptr %p)
  ret void
}

; The host's function gets the closure, and may change it.
; WHY-COUNT-2: stays indirect: not all
; CHECK-LABEL: @closure_escapes(
; CHECK: call void %f(
define ptx_kernel void @closure_escapes(ptr %callback, ptr %p) {
  %closure = alloca ptr
  store ptr @published, ptr %closure
  call void %callback(ptr %closure)
  %f = load ptr, ptr %closure
  call void %f(ptr %p)
  ret void
}

; A function that others may call keeps its signature, and a private copy is
; converted.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK-DAG: define void @external(ptr %out)
define void @external(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-DAG: call i32 @external{{.*}}()
; CHECK-DAG: define internal i32 @external{{.*}}()
define i32 @call_external() {
  %v = alloca i32
  call void @external(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-DAG: define weak_odr void @weak_odr(ptr %out)
define weak_odr void @weak_odr(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-DAG: call i32 @weak_odr{{.*}}()
; CHECK-DAG: define internal i32 @weak_odr{{.*}}()
define i32 @call_weak_odr() {
  %v = alloca i32
  call void @weak_odr(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define linkonce_odr void @linkonce_odr(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-DAG: call i32 @linkonce_odr{{.*}}()
; CHECK-DAG: define internal i32 @linkonce_odr{{.*}}()
define i32 @call_linkonce_odr() {
  %v = alloca i32
  call void @linkonce_odr(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

@address = global ptr @address_taken

; CHECK-DAG: define internal void @address_taken(ptr %out)
define internal void @address_taken(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-DAG: call i32 @address_taken{{.*}}()
; CHECK-DAG: define internal i32 @address_taken{{.*}}()
define i32 @call_address_taken() {
  %v = alloca i32
  call void @address_taken(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; An external or ODR function gets a private copy for the calls that we see, and
; keeps its symbol for others. One that the linker may replace gets none.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-clone>' | FileCheck %s --check-prefix=OFF
; OFF-NOT: store i32 {{[0-9]}}, ptr addrspace

@tile = internal addrspace(3) global [64 x i32] poison

$weak_odr = comdat any

; CHECK: define void @caller()
define void @caller() {
  ; CHECK-NEXT: call void @external.attune(ptr addrspace(3) @tile)
  ; CHECK-NEXT: call void @weak_odr.attune(ptr addrspace(3) @tile)
  ; CHECK-NEXT: call void [[LINKONCE:@linkonce_odr.*]](ptr addrspace(3) @tile)
  ; CHECK-NEXT: call void @weak(ptr addrspacecast
  ; CHECK-NEXT: call void @linkonce(ptr addrspacecast
  call void @external(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @weak_odr(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @linkonce_odr(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @weak(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @linkonce(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

; CHECK: define protected void @external(ptr %p)
define protected void @external(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  ret void
}

; CHECK: define weak_odr void @weak_odr(ptr %p) {{.*}}comdat
define weak_odr void @weak_odr(ptr %p) comdat {
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

; Nothing needs this symbol once the calls have moved.
; CHECK: define internal void [[LINKONCE]](ptr addrspace(3) %p)
define linkonce_odr void @linkonce_odr(ptr %p) {
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %p
  ret void
}

define weak void @weak(ptr %p) {
  ; CHECK: store i32 4, ptr %p,
  store i32 4, ptr %p
  ret void
}

define linkonce void @linkonce(ptr %p) {
  ; CHECK: store i32 5, ptr %p,
  store i32 5, ptr %p
  ret void
}

; CHECK: define internal void @external.attune(ptr addrspace(3) %p)
; CHECK: define internal void @weak_odr.attune(ptr addrspace(3) %p) #{{[0-9]+}} {

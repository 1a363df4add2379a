; The function and its calls keep their convention.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}
; RUN: %{opt-amdgpu} | sed s/fastcc/amdgpu_gfx/ | %opt -passes=attune -S | FileCheck %s --check-prefix=GFX
; RUN: %{opt-nvptx} | sed s/fastcc/ptx_device/ | %opt -passes=attune -S | FileCheck %s --check-prefix=DEVICE

; GFX: call amdgpu_gfx i32 @fast()
; DEVICE: call ptx_device i32 @fast()

; CHECK-LABEL: define internal fastcc i32 @fast()
define internal fastcc void @fast(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_fast(
; CHECK-NEXT: call fastcc i32 @fast()
define i32 @call_fast() {
  %v = alloca i32
  call fastcc void @fast(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_fast()
  %bad0 = icmp ne i32 %got0, 1
  %status = zext i1 %bad0 to i32
  ret i32 %status
}

; `inreg` is set on the definition and on every call. An operand that is no constant
; goes through readfirstlane, which makes its function and all callers of that convergent.

; RUN: %{check}
; RUN: %{survives}

; CHECK: Function Attrs: {{.*}}nomerge
; CHECK-NEXT: define internal void @callee(i32 %d, i32 inreg %u)
define internal void @callee(i32 %d, i32 %u) noinline {
  %square = mul i32 %u, %u
  %x = add i32 %square, %d
  store volatile i32 %x, ptr addrspace(1) null
  ret void
}

; CHECK:      Function Attrs: convergent noinline{{$}}
; CHECK-NEXT: define void @variable(
; CHECK:      [[FIRST:%.*]] = call i32 @llvm.amdgcn.readfirstlane.i32(
; CHECK-NEXT: call void @callee(i32 %d, i32 inreg [[FIRST]])
define void @variable(i32 %d, i32 inreg %u) noinline nosync {
  call void @callee(i32 %d, i32 %u)
  ret void
}

; CHECK:      Function Attrs: convergent{{$}}
; CHECK-NEXT: define void @outer(
; CHECK-NEXT: call void @variable(i32 %d, i32 inreg 1){{$}}
define void @outer(i32 %d) nosync {
  call void @variable(i32 %d, i32 inreg 1) nosync
  ret void
}

; CHECK:      Function Attrs: nosync{{$}}
; CHECK-NEXT: define void @constant(
; CHECK-NEXT: call void @callee(i32 %d, i32 inreg 7)
define void @constant(i32 %d) nosync {
  call void @callee(i32 %d, i32 7)
  ret void
}

; NVPTX prints a generic `atom` for every overload of nvvm.atomic.*.gen, so the
; operand must stay generic. A remark says so.

; LLVM 23 reads these intrinsics as `atomicrmw`.
; UNSUPPORTED: llvm-23
; RUN: %{check-nvptx}
; RUN: FileCheck %s --check-prefix=PTX < %t.nvptx.s
; RUN: %{opt-nvptx} -passes=attune -pass-remarks-missed=attune -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK

define internal i32 @callee(ptr %p) noinline {
  ; CHECK: @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %p
  ; PTX: cvta.shared.u64 [[GENERIC:%rd[0-9]+]],
  ; PTX: atom.cta.add.{{.}}32 %{{.*}}, [[[GENERIC]]],
  ; REMARK: its intrinsic has no known form for the pointer's space
  %v = call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %p, i32 1)
  ret i32 %v
}

define i32 @caller(ptr addrspace(3) %s) {
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  %v = call i32 @callee(ptr %shared)
  ret i32 %v
}

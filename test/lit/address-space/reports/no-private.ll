; With `no-private`, as before a link, local variables stay generic and need no
; pin. A remark says so. Other spaces are still inferred.

; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-inreg;no-private>' -pass-remarks-output=%t.yaml \
; RUN:   | FileCheck %s --implicit-check-not=launder
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml
; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-inreg;no-private>' -pass-remarks-output=%t.yaml \
; RUN:   | FileCheck %s --implicit-check-not=launder
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml
; RUN: %{opt-amdgpu} -passes=attune | FileCheck %s --check-prefix=ON
; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --check-prefix=ON

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: @callee(ptr %local, ptr addrspace(3) %shared)
; ON: @callee(ptr addrspace(5) %local, ptr addrspace(3) %shared)
define internal void @callee(ptr %local, ptr %shared) {
  ; CHECK: store i32 1, ptr %local,
  ; YAML: Name: PrivateTurnedOff
  ; YAML-NEXT: Function: callee
  store i32 1, ptr %local
  ; CHECK: store i32 2, ptr addrspace(3) %shared,
  store i32 2, ptr %shared
  ret void
}

define void @caller(ptr %source) {
  %local.stack = alloca [64 x i32], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %source, i64 256, i1 false)
  call void @callee(ptr %local, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ret void
}

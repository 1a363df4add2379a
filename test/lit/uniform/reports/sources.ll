; A remark follows a divergent parameter back to its source, through calls. --explain-all groups them.

; RUN: %{remarks} | FileCheck %s
; RUN: attune-opt %{target} --explain-all %s | FileCheck %s --check-prefix=EXPLAIN

; CHECK:      DivergentParameter: parameter 1 of `sink` stays in vector registers: it depends on `llvm.amdgcn.workitem.id.x` in `lane`
; CHECK-NEXT: DivergentParameter: parameter 2 of `sink` {{.*}} `llvm.amdgcn.workitem.id.x` in `lane`
; CHECK-NEXT: DivergentParameter: parameter 3 of `sink` {{.*}} parameter 1, which unknown callers may pass, in `caller`
; CHECK-NEXT: DivergentParameter: parameter 4 of `sink` {{.*}} `unknown()`, whose body is not known for sure, in `caller`
; CHECK-NEXT: DivergentParameter: parameter 5 of `sink` {{.*}} a read of memory that may be private in `caller`
; CHECK-NEXT: DivergentParameter: parameter 6 of `sink` {{.*}} an atomic or volatile access in `caller`
; CHECK-NEXT: DivergentParameter: parameter 7 of `sink` {{.*}} a value that may be undefined in some lanes in `caller`

; EXPLAIN:      Parameters stay in vector registers, because:
; EXPLAIN:      2 it depends on `llvm.amdgcn.workitem.id.x` in `lane`
; EXPLAIN-NEXT:   parameter 1 of `sink`
; EXPLAIN-NEXT:   parameter 2 of `sink`
; EXPLAIN:      1 it depends on

declare i32 @_Z7unknownv()

define internal i32 @lane() {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  ret i32 %id
}

define internal void @sink(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g) {
  store volatile i32 %a, ptr addrspace(1) null
  store volatile i32 %b, ptr addrspace(1) null
  store volatile i32 %c, ptr addrspace(1) null
  store volatile i32 %d, ptr addrspace(1) null
  store volatile i32 %e, ptr addrspace(1) null
  store volatile i32 %f, ptr addrspace(1) null
  store volatile i32 %g, ptr addrspace(1) null
  ret void
}

define void @caller(i32 %given, ptr addrspace(5) inreg %slot) {
  %id = call i32 @lane()
  %next = add i32 %id, 1
  %unknown = call i32 @_Z7unknownv()
  %private = load i32, ptr addrspace(5) %slot
  %volatile = load volatile i32, ptr addrspace(1) null
  %any = freeze i32 poison
  call void @sink(i32 %id, i32 %next, i32 %given, i32 %unknown, i32 %private, i32 %volatile, i32 %any)
  ret void
}

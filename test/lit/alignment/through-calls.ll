; Alignment reaches a helper through parameters, results, casts and recursion. The
; back end then makes its loads one.

; RUN: %{check}
; RUN: FileCheck %s --input-file=%t.s --check-prefix=PTX
; RUN: %{remarks} | FileCheck %s --check-prefix=REMARK
; RUN: %{opt} -passes='attune<no-alignment>' | not grep 'load.*align 16'

; CHECK: %x = load i64, ptr %p, align 16
; CHECK: %y = load i64, ptr %q, align 8
; PTX: ld.v2.b64
; REMARK: AlignedAccess: this access is aligned to 16 bytes
define internal i64 @sum(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 8
  %x = load i64, ptr %p, align 8
  %y = load i64, ptr %q, align 8
  %sum = add i64 %x, %y
  ret i64 %sum
}

define internal ptr @ahead(ptr %from, i32 %rows) {
  %done = icmp eq i32 %rows, 0
  br i1 %done, label %exit, label %more
more:
  %next = getelementptr i8, ptr %from, i32 32
  %fewer = sub i32 %rows, 1
  %far = call ptr @ahead(ptr %next, i32 %fewer)
  ret ptr %far
exit:
  ret ptr %from
}

define i64 @caller(ptr addrspace(1) align 16 %table, i32 %rows) {
  %generic = addrspacecast ptr addrspace(1) %table to ptr
  %row = call ptr @ahead(ptr %generic, i32 %rows)
  %sum = call i64 @sum(ptr %row)
  ret i64 %sum
}

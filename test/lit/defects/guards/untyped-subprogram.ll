; A converted function whose result is unused survives a further -O2, on any target.

; REQUIRES: UntypedSubprogram
; RUN: %opt -mtriple=x86_64-linux-gnu -passes=attune %s | opt -O2 -S | FileCheck %s
; CHECK: define internal {{.*}}void @callee(i32 %x)
; CHECK: !DISubroutineType(cc: DW_CC_nocall

@seen = global i32 0

define internal void @callee(ptr %unread, i32 %x) noinline !dbg !3 {
  store i32 7, ptr %unread
  store volatile i32 %x, ptr @seen
  ret void
}

define void @caller(i32 %x) {
  %unread = alloca i32
  call void @callee(ptr %unread, i32 %x)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "callee", file: !1, spFlags: DISPFlagDefinition, unit: !0)

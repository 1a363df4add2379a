; The result is unused, and deadargelim reads the type that the subprogram lacks.

; XFAIL: !UntypedSubprogram
; RUN: not --crash opt -passes=deadargelim -disable-output %s

define internal i32 @callee() !dbg !3 {
  ret i32 1
}

define void @caller() {
  call i32 @callee()
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "callee", file: !1, spFlags: DISPFlagDefinition, unit: !0)
